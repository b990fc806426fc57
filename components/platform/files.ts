import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { message } from "../../lib/messages/message.ts";
import { withoutIsolates } from "../../lib/messages/translator.ts";
import { fail, ok, type Result } from "../../lib/result.ts";

/** Long enough for a slow device to start saving the file. */
const KEEP_MS = 60_000;

export function download(fileName: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = withoutIsolates(fileName);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** The text of an exported game or a backup. The usual limit is far more than a game of a thousand rounds needs. */
export async function readSaveFile(file: Blob, mebibytes = 16): Promise<Result<string>> {
  if (file.size > mebibytes * 2 ** 20) return fail(message("ui.file.tooBig", { mebibytes }));
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return fail(message("ui.file.unreadable"));
  const text = legacyHookDecode(new Uint8Array(buffer), "utf-8").replaceAll("\0", "");
  // It would otherwise open with letters missing from its names.
  return text.includes("\ufffd") ? fail(message("ui.file.notUtf8")) : ok(text);
}
