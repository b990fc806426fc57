import type { JSX } from "preact";
import { useState } from "preact/hooks";

/**
 * Keeps a refusal with the form that caused it, so that it is shown there and goes when the form does. `attempt` takes a
 * request that resolves to the reason for refusing it, and resolves to whether it was granted.
 */
export function useRefusal(): [reason: string | null, attempt: (request: Promise<string | null>) => Promise<boolean>] {
  // A new object each time, so that the same refusal twice still puts the form's fields back.
  const [{ reason }, setRefusal] = useState<{ reason: string | null }>({ reason: null });
  return [reason, async (request) => {
    const reason = await request;
    setRefusal({ reason });
    return reason === null;
  }];
}

export function RefusalText({ reason }: { reason: string | null }): JSX.Element | null {
  return reason === null ? null : <p role="alert" class="font-bold text-bad">{reason}</p>;
}
