import { HttpError } from "fresh";
import type { Message } from "../lib/messages/message.ts";
import { DatabaseUnavailable } from "./database/database.ts";
import { translatorFor } from "./language.ts";
import catalogue from "./locales/en.json" with { type: "json" };

declare module "../lib/messages/message.ts" {
  interface Catalogues {
    server: typeof catalogue;
  }
}

export type RefusalStatus = 400 | 401 | 403 | 404 | 408 | 409 | 410 | 413 | 415 | 422 | 429 | 503 | 507;

/** Thrown to answer with a status and a sentence: as JSON under /api, and as the error page elsewhere. */
export class Refusal extends HttpError {
  constructor(status: RefusalStatus, readonly reason: Message | string, readonly headers: Record<string, string> = {}) {
    super(status, typeof reason === "string" ? reason : translatorFor("en").text(reason));
  }
}

interface Explanation {
  status: number;
  sentence: string;
  headers: Record<string, string>;
}

/** What to tell a caller about an error. Ones that are our fault are logged, and their detail is kept from callers. */
export function explainError(error: unknown, method: string, url: URL): Explanation {
  if (error instanceof Refusal) return { status: error.status, sentence: error.message, headers: error.headers };
  if (error instanceof HttpError && error.status < 500) {
    const fallback = error.status === 404 ? "There is nothing at this address." : "That request cannot be answered.";
    return { status: error.status, sentence: error.message || fallback, headers: {} };
  }
  // Links to uploads and tables are secrets, so the log gets the path without them.
  const where = `${method} ${url.pathname.replace(/[\w-]{22,}/g, "<id>")}`;
  if (error instanceof DatabaseUnavailable) {
    console.error(`${where}: ${error.message}`);
    const sentence = "The site's database is not answering. Try again in a moment.";
    return { status: 503, sentence, headers: { "Retry-After": "2" } };
  }
  console.error(`${where}:`, error);
  return { status: 500, sentence: "Something went wrong on our side. Please try again.", headers: {} };
}
