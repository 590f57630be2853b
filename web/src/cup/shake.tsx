import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Switch } from "../components/fields";
import { t } from "../words";

/** A jolt, in m/s² beyond gravity, and how many of them within a second make a shake. */
const JOLT = 14;
const JOLTS = 5;

const CAN_SHAKE = isSecureContext && "DeviceMotionEvent" in window && "ontouchstart" in window;

const wanted = signal(false);

/** Safari asks first, and only from a tap. */
async function allowShaking(): Promise<boolean> {
  const motion = DeviceMotionEvent as { requestPermission?: () => Promise<string> };
  return ((await motion.requestPermission?.().catch(() => "denied")) ?? "granted") === "granted";
}

export function ShakeSwitch(): JSX.Element | null {
  const want = async (on: boolean): Promise<void> => {
    wanted.value = on && (await allowShaking());
  };
  if (!CAN_SHAKE) return null;
  return <Switch label={t("shake-to-roll")} value={wanted.value} onChange={want} />;
}

export function useShake(mayRoll: boolean, onShake: () => void): void {
  const listening = mayRoll && wanted.value;
  useEffect(() => {
    if (!listening) return;
    let jolts: number[] = [];
    const feel = ({ acceleration: pull, timeStamp }: DeviceMotionEvent): void => {
      if (Math.hypot(pull?.x ?? 0, pull?.y ?? 0, pull?.z ?? 0) < JOLT) return;
      jolts = [...jolts.filter((at) => at > timeStamp - 1000), timeStamp];
      if (jolts.length === JOLTS) onShake();
    };
    addEventListener("devicemotion", feel);
    return () => removeEventListener("devicemotion", feel);
  }, [listening, onShake]);
}
