import type { Message, MessageCode } from "../messages/message.ts";

/** The notices with which a reader says that it put an end where the file marked none. */
export const ASSUMED_ENDS: MessageCode[] = [
  ...(["open", "contest", "apart"] as const).flatMap((rule) =>
    [`mazeFile.assumed.${rule}.start`, `mazeFile.assumed.${rule}.finish`] as const
  ),
  "mazeFile.assumed.open.ends",
  "mazeFile.assumed.contest.ends",
];

export function isAssumedEnd({ code }: Message): boolean {
  return ASSUMED_ENDS.includes(code);
}
