import { fail, ok, type Result } from "../../lib/result.ts";
import { t } from "./messages.ts";
import { pause } from "./motion.ts";

export interface CallFailure {
  /** 0 if the site could not be reached. */
  status: number;
  sentence: string;
  body?: unknown;
}

const RESEND_MS = 1000;
const PATIENCE_MS = 15_000;

/** A GET below /api, or with `body` a POST. */
export async function callApi<Answer>(
  path: string,
  body?: unknown,
  method = "POST",
): Promise<Result<Answer, CallFailure>> {
  const post = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(`/api${path}`, {
      ...(body === undefined ? {} : post),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const json = await response.json();
    return response.ok
      ? ok(json)
      : fail({ status: response.status, sentence: json.localized ?? json.error ?? t("ui.unreachable"), body: json });
  } catch {
    // That includes a proxy's own error page, which is not JSON.
    return fail({ status: 0, sentence: t("ui.unreachable") });
  }
}

/** The only failure that waiting cannot mend. Any other status may be a proxy's passing refusal. */
export function isGone({ status }: CallFailure): boolean {
  return status === 404 || status === 410;
}

/** The site's password has been set or changed since the page was opened. */
export function needsPassword({ body }: CallFailure): boolean {
  return Object.hasOwn(body ?? {}, "needsPassword");
}

/** For a call that can safely be repeated. `onTrouble` is told why each try went unanswered. */
export async function postUntilAnswered<Answer>(
  path: string,
  body: unknown,
  onTrouble: (failure: CallFailure) => void,
): Promise<Result<Answer, CallFailure>> {
  for (;;) {
    const answer = await callApi<Answer>(path, body);
    if (answer.ok || answer.error.status > 0 && answer.error.status <= 500) return answer;
    onTrouble(answer.error);
    await pause(RESEND_MS);
  }
}
