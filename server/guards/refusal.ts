import { HttpError } from "fresh";

export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 410 | 413 | 415 | 422 | 429 | 503 | 507;

/** Thrown to answer with a status and a sentence: as JSON under /api, and as the error page elsewhere. */
export class Refusal extends HttpError {
  constructor(status: RefusalStatus, sentence: string, readonly headers: Record<string, string> = {}) {
    super(status, sentence);
  }
}
