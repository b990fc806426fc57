import { type Signal, signal } from "@preact/signals";
import type { Result } from "../../lib/result.ts";
import { callApi, type CallFailure, isGone, postUntilAnswered } from "../platform/api.ts";
import { t } from "../platform/messages.ts";
import { Feed } from "./feed.ts";

interface Versioned {
  version: number;
  /** The server's clock. */
  now: number;
}

/** It stays on show after the connection has returned, and must be true then too. */
export function failureSentence({ status, sentence }: CallFailure): string {
  return status === 0 ? t("ui.notSent") : sentence;
}

/** This device's line to one table or room. The server's word always replaces what it holds. */
export abstract class Connection<Answer extends Versioned = Versioned, Request = unknown, Progress = unknown> {
  readonly answer: Signal<Answer>;
  /** Why it cannot be heard from. */
  readonly trouble: Signal<CallFailure | null> = signal(null);
  /** Why the last request was refused, for the page's notice. */
  readonly refusal: Signal<string | null> = signal(null);
  #feed: Pick<Feed<Versioned>, "restart" | "play"> | undefined;
  #clockAhead: number;

  /** `path` is below /api. */
  constructor(readonly path: string, answer: Answer) {
    this.answer = signal(answer);
    this.#clockAhead = answer.now - Date.now();
  }

  /** It has been deleted, or is no longer open to this person. */
  get isOut(): boolean {
    const trouble = this.trouble.value;
    return trouble !== null && (isGone(trouble) || trouble.status === 401);
  }

  /** Starts listening, and returns the function that stops. */
  open(): () => void {
    const feed: Feed<Answer, Progress> = new Feed(this.path, {
      version: () => this.answer.peek().version,
      onAnswer: (answer) => this.#adopt(answer),
      onProgress: (progress) => this.advance?.(progress),
      onFailure: (failure) => {
        this.trouble.value = failure;
        if (this.isOut) feed.stop();
      },
    });
    this.#feed = feed;
    return () => feed.stop();
  }

  serverNow(): number {
    return Date.now() + this.#clockAhead;
  }

  /** A refusal is shown in the page's notice. */
  async request(request: Request): Promise<void> {
    this.refusal.value = await this.tryRequest(request);
  }

  /** Resolves to the reason if it is refused, for a caller that shows it in a place of its own. */
  tryRequest(request: Request): Promise<string | null> {
    return this.post("requests", request);
  }

  /** For a call that can safely be repeated. */
  async keepPosting<Value>(call: string, body: unknown): Promise<Result<Value, CallFailure>> {
    const answer = await postUntilAnswered<Value>(`${this.path}/${call}`, body, (why) => this.trouble.value = why);
    if (answer.ok) this.trouble.value = null;
    return answer;
  }

  /** Takes in a change that is too small to send the whole answer for. */
  protected advance?(progress: Progress): void;

  protected async post(call: string, body: unknown): Promise<string | null> {
    const answer = await callApi<Answer>(`${this.path}/${call}`, body);
    if (!answer.ok) return failureSentence(answer.error);
    this.adoptIfNewer(answer.value);
    return null;
  }

  /** For the answer to a POST, which the stream may have overtaken. */
  protected adoptIfNewer(answer: Answer): void {
    if (answer.version > this.answer.peek().version) this.#adopt(answer);
  }

  /** True if the action was stored. Its result has then been heard. */
  protected async playOnSocket(body: { id: string }): Promise<boolean> {
    return await this.#feed?.play(body) ?? false;
  }

  protected reconnect(): void {
    this.#feed?.restart();
  }

  #adopt(answer: Answer): void {
    this.trouble.value = null;
    this.#clockAhead = answer.now - Date.now();
    this.answer.value = answer;
  }
}
