import { type Message, message, type MessageCode } from "../messages/message.ts";

/** Why an action is not allowed: a message for any language, with its English sentence as the `error`. */
export interface RefusedAction extends Message {
  ok: false;
  error: string;
}

/** `{name}`, or `{name, select, one {…} other {…}}`. */
const PLACEHOLDER = /\{(\w+)(?:, select,((?: \w+ \{[^{}]*\})+))?\}/g;

/** Pages run the rules too, so this fills in the little of ICU that refusals use, and spares them its parser. */
export function refuseAction(english: Partial<Record<MessageCode, string>>, reason: Message): RefusedAction {
  const error = english[reason.code]!.replace(PLACEHOLDER, (_, name: string, choices?: string) => {
    const value = String(reason.params![name]);
    return choices?.match(new RegExp(` (?:${value}|other) \\{(.*?)\\}`))?.[1] ?? value;
  });
  return { ok: false, error, ...reason };
}

export function reasonOf({ code, params }: RefusedAction): Message {
  return message(code, params);
}
