import { useEffect, useState } from "preact/hooks";
import { serverAddresses } from "../api";

const ONLY_HERE = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|[\w-]+|.*\.localhost)$/;

/**
 * Where another phone can reach this server, the best first; null until the server has said.
 * The page's own address is the best, unless it means something only on this machine.
 */
export function useAddresses(): string[] | null {
  const [known, setKnown] = useState<string[] | null>(null);
  useEffect(() => {
    const own = ONLY_HERE.test(location.hostname) ? [] : [location.origin];
    serverAddresses().then(
      ({ addresses, public_url }) =>
        setKnown(public_url ? [public_url] : [...new Set([...own, ...addresses])]),
      () => setKnown(own),
    );
  }, []);
  return known;
}

/** The address to put in a link for somebody else. */
export function useBestAddress(): string {
  return useAddresses()?.[0] ?? location.origin;
}
