import { HttpError } from "fresh";
import { type Message, message } from "../lib/messages/message.ts";
import { DatabaseUnavailable } from "./database/database.ts";
import { currentTranslator, translatorFor } from "./language.ts";
import catalogue from "./locales/en.json" with { type: "json" };

declare module "../lib/messages/message.ts" {
  interface Catalogues {
    server: typeof catalogue;
  }
}

export type ErrorStatus = HttpError["status"];

/** Thrown to answer with a status and a reason: as JSON under /api, and as the error page elsewhere. */
export class Refusal extends HttpError {
  constructor(status: ErrorStatus, readonly reason: Message, readonly headers: Record<string, string> = {}) {
    super(status, translatorFor("en").text(reason));
  }
}

/** A refusal in JSON: `error` is always in English, and `localized` is in the caller's language. */
export function refusalFields({ message: error, reason }: Refusal): object {
  return { error, ...reason, localized: currentTranslator().text(reason) };
}

/** What to tell a caller about an error. Ones that are our fault are logged, and their detail is kept from callers. */
export function refusalFor(error: unknown, method: string, url: URL): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof HttpError && error.status < 500) {
    return new Refusal(error.status, message(error.status === 404 ? "request.notFound" : "request.unanswerable"));
  }
  // Links to uploads and tables are secrets, so the log gets the path without them.
  const where = `${method} ${url.pathname.replace(/[\w-]{22,}/g, "<id>")}`;
  if (error instanceof DatabaseUnavailable) {
    console.error(`${where}: ${error.message}`);
    return new Refusal(503, message("server.databaseUnavailable"), { "Retry-After": "2" });
  }
  console.error(`${where}:`, error);
  return new Refusal(500, message("server.failed"));
}
