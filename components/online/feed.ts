import { callApi, type CallFailure, needsPassword } from "../platform/api.ts";

interface FeedListener<Answer, Progress> {
  /** Of the answer that the listener holds, which may have come with a POST. */
  version(): number;
  onAnswer(answer: Answer): void;
  /** A change that is too small and too frequent to send the whole answer for. */
  onProgress?(progress: Progress): void;
  onFailure(failure: CallFailure): void;
}

const HIDDEN_POLL_MS = 20_000;
/** As a page closes it is hidden and its stream fails. Polling then would count it as present for a minute. */
const CLOSING_MS = 250;
/** The server pings every 15 s. */
const SILENCE_MS = 35_000;
const FIRST_RETRY_MS = 400;
const SLOWEST_RETRY_MS = 4000;

/**
 * Keeps news of a table or a room coming. A visible tab holds a stream. A hidden one polls, since HTTP/1.1 allows a browser only
 * six connections to a site.
 */
export class Feed<Answer extends { version: number }, Progress = never> {
  #source: EventSource | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;
  #hasPolled = false;
  #stopped = new AbortController();

  /** `path` is below /api. */
  constructor(private path: string, private listener: FeedListener<Answer, Progress>) {
    const { signal } = this.#stopped;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) setTimeout(() => this.restart(), CLOSING_MS);
      else this.restart();
    }, { signal });
    addEventListener("pagehide", () => this.#leave(), { signal });
    addEventListener("online", () => this.restart(), { signal });
    addEventListener("offline", () => this.#recover(), { signal });
    this.restart();
  }

  restart(): void {
    this.#disconnect();
    if (this.#stopped.signal.aborted) return;
    if (!document.hidden) return this.#stream();
    this.#poll();
    this.#restartIn(HIDDEN_POLL_MS);
  }

  stop(): void {
    this.#stopped.abort();
    this.#disconnect();
  }

  #stream(): void {
    const onAnswer = this.#answerTaker();
    const source = this.#source = new EventSource(`/api${this.path}/events`);
    const heard = (): void => {
      this.#retryMs = FIRST_RETRY_MS;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#recover(), SILENCE_MS);
    };
    this.#timer = setTimeout(() => this.#recover(), SILENCE_MS);
    source.addEventListener("state", ({ data }) => {
      heard();
      onAnswer(JSON.parse(data));
    });
    source.addEventListener("progress", ({ data }) => this.listener.onProgress?.(JSON.parse(data)));
    source.addEventListener("ping", ({ data }) => {
      heard();
      if (JSON.parse(data).version > this.listener.version()) this.restart();
    });
    // EventSource gives up for good after an error status, and never says which. So we do the retrying.
    source.addEventListener("error", () => {
      this.#disconnect();
      this.#timer = setTimeout(() => this.#recover(), CLOSING_MS);
    });
  }

  /** A plain GET tells why the stream failed, and keeps the game going where streams are blocked. */
  #recover(): void {
    this.#disconnect();
    this.#poll();
    // The jitter spreads out a crowd that lost one server together.
    this.#restartIn(this.#retryMs * (1 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 2, SLOWEST_RETRY_MS);
  }

  async #poll(): Promise<void> {
    this.#hasPolled = true;
    const onAnswer = this.#answerTaker();
    const answer = await callApi<Answer>(this.path);
    if (this.#stopped.signal.aborted) return;
    if (answer.ok) onAnswer(answer.value);
    // The page's own address asks for it, and then leads back here.
    else if (needsPassword(answer.error)) location.reload();
    // A slow failure is old news if a newer stream has opened meanwhile.
    else if (this.#source?.readyState !== EventSource.OPEN) this.listener.onFailure(answer.error);
  }

  /** Call it before asking for a stream or a poll. The function that it gives passes on answers that are not stale. */
  #answerTaker(): (answer: Answer) => void {
    let versionWhenAsked = this.listener.version();
    return (answer) => {
      // Older than what we knew before asking is no race: the site was restored from a backup.
      if (answer.version >= this.listener.version() || answer.version < versionWhenAsked) {
        this.listener.onAnswer(answer);
      }
      versionWhenAsked = 0;
    };
  }

  #restartIn(ms: number): void {
    this.#timer = setTimeout(() => this.restart(), ms);
  }

  /** The server sees a stream end, but must be told that no more polls will come. */
  #leave(): void {
    this.#disconnect();
    // If this is lost, the presence expires by itself.
    if (this.#hasPolled) fetch(`/api${this.path}/presence`, { method: "DELETE", keepalive: true }).catch(() => {});
  }

  #disconnect(): void {
    clearTimeout(this.#timer);
    this.#source?.close();
    this.#source = undefined;
  }
}
