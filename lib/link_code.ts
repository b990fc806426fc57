// A small file as a code for a link: its length, its checksum and the file in base64url, apart by dots. The first two
// tell a cut from other damage.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { checksum } from "./checksum.ts";
import { message } from "./messages/message.ts";
import { fail, ok, type Result } from "./result.ts";

export function makeLinkCode(file: string): string {
  const body = toBase64url(new TextEncoder().encode(file));
  return `${body.length}.${checksum(body)}.${body}`;
}

/** Whatever a message has run on to its end, such as a full stop, is ignored. */
export function parseLinkCode(code: string): Result<string> {
  const [length, sum, rest = ""] = code.split(".");
  const damaged = fail(message("linkCode.changed"));
  if (!/^\d*$/.test(length)) return damaged;
  if (rest === "" || rest.length < Number(length)) return fail(message("linkCode.cutShort"));
  const body = rest.slice(0, Number(length));
  try {
    return checksum(body) === sum ? ok(new TextDecoder().decode(fromBase64url(body))) : damaged;
  } catch {
    return damaged;
  }
}
