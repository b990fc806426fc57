import type { Message } from "../messages/message.ts";

/** Whether a reader's notice says that it put an end where the file marked none. */
export function isAssumedEnd({ code }: Message): boolean {
  return code.startsWith("mazeFile.assumed.");
}
