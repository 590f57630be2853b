import { useEffect } from "preact/hooks";

/** A jolt, in m/s² beyond gravity, and how many of them within a second make a shake. */
const JOLT = 14;
const JOLTS = 5;

export const CAN_SHAKE =
  isSecureContext && "DeviceMotionEvent" in window && "ontouchstart" in window;

/** Safari asks first, and only from a tap. */
export async function allowShaking(): Promise<boolean> {
  const motion = DeviceMotionEvent as { requestPermission?: () => Promise<string> };
  return ((await motion.requestPermission?.().catch(() => "denied")) ?? "granted") === "granted";
}

export function useShake(listening: boolean, onShake: () => void): void {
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
