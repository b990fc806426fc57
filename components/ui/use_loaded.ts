import { useLayoutEffect, useState } from "preact/hooks";

/** The last thing that `load` gave, and whether the load for this `key` has failed. It loads again when `key` changes. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>, initial: Value): [Value, failed: boolean] {
  const [value, setValue] = useState(initial);
  const [failedKey, setFailedKey] = useState<string | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    setFailedKey(null);
    load().then((loaded) => wanted && setValue(() => loaded), () => wanted && setFailedKey(key));
    return () => wanted = false;
  }, [key]);
  return [value, failedKey === key];
}
