import { callApi, type CallFailure, needsPassword } from "../platform/api.ts";
import { type Line, serverSentLine, socketLine } from "./line.ts";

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
  #line: Line | undefined;
  #isHeard = false;
  #socketsAreBlocked = false;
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

  /** Sends an action on the socket. Unless this resolves to true, it is still to be posted. */
  async play(body: { id: string }): Promise<boolean> {
    return await this.#line?.play?.(body) ?? false;
  }

  /** A socket that is never heard from may be blocked, so server-sent events are tried at once. */
  #stream(bySocket: boolean = !this.#socketsAreBlocked): void {
    const onAnswer = this.#answerTaker();
    const awaitNews = (): void => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#recover(), SILENCE_MS);
    };
    awaitNews();
    this.#line = (bySocket ? socketLine : serverSentLine)(`/api${this.path}/events`, {
      onEvent: (name, data) => {
        if (name === "progress") return this.listener.onProgress?.(data as Progress);
        this.#isHeard = true;
        this.#socketsAreBlocked = !bySocket;
        this.#retryMs = FIRST_RETRY_MS;
        awaitNews();
        if (name === "state") onAnswer(data as Answer);
        else if ((data as { version: number }).version > this.listener.version()) this.restart();
      },
      // Neither kind says why it failed, and EventSource gives up for good after an error status. So we do the retrying.
      onError: () => {
        const mayBeBlocked = bySocket && !this.#isHeard;
        this.#disconnect();
        if (mayBeBlocked) this.#stream(false);
        else this.#timer = setTimeout(() => this.#recover(), CLOSING_MS);
      },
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
    else if (!this.#isHeard) this.listener.onFailure(answer.error);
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
    this.#line?.close();
    this.#line = undefined;
    this.#isHeard = false;
  }
}
