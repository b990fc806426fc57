type EventName = "state" | "progress" | "ping" | "played";

/** An event's name, and its data as JSON. */
export type SentEvent = [name: EventName, json: string];

/** The connection that a stream's events are written to. */
export interface Outlet {
  /** A WebSocket, on which the reader can answer. */
  isSocket: boolean;
  unreadBytes(): number;
  write(events: SentEvent[]): void;
  close(): void;
  drop(): void;
}

/** A reader this far behind what the network will hold has stopped reading. It can reconnect, and be sent the whole view. */
const MOST_UNREAD_BYTES = 32 * 1024;

/** Compression and proxy buffers would hold events back. */
const HEADERS = {
  "Content-Type": "text/event-stream; charset=utf-8",
  "Cache-Control": "no-store, no-transform",
  "X-Accel-Buffering": "no",
};

export function serverSentText(events: SentEvent[]): string {
  return events.map(([name, json]) => `event: ${name}\ndata: ${json}\n\n`).join("");
}

function outletOf(body: ReadableStreamDefaultController<Uint8Array>): Outlet {
  return {
    isSocket: false,
    unreadBytes: () => -body.desiredSize!,
    write: (events) => body.enqueue(new TextEncoder().encode(serverSentText(events))),
    close: () => body.close(),
    drop: () => body.error(new Error("A reader of events stopped reading, and was dropped.")),
  };
}

const streams = new WeakMap<Response, EventStream>();

/** For a server that writes the events to its connection itself, which costs far less than reading them from a body. */
export function streamIn(response: Response): EventStream | undefined {
  return streams.get(response);
}

/** One caller's events. Those of one moment go out in one write. */
export class EventStream {
  static #due = new Set<EventStream>();

  /** Given what the reader sends, if it is on a socket. */
  onMessage?: (text: string) => void;
  #outlet: Outlet | undefined;
  #unsent: SentEvent[] = [];
  #hasHadState = false;
  /** Null once it has ended. */
  #onEnd: (() => void)[] | null = [];

  get isSocket(): boolean {
    return this.#outlet?.isSocket ?? false;
  }

  /** `listener` is called once, whichever side ends it. */
  whenEnded(listener: () => void): void {
    if (this.#onEnd) this.#onEnd.push(listener);
    else listener();
  }

  /** Server-sent events, for whoever reads its body. A server may `attach` an outlet of its own instead. */
  respond(): Response {
    const body = new ReadableStream<Uint8Array>(
      { pull: (controller) => this.#outlet ? undefined : this.attach(outletOf(controller)), cancel: () => this.end() },
      new ByteLengthQueuingStrategy({ highWaterMark: 0 }),
    );
    const response = new Response(body, { headers: HEADERS });
    streams.set(response, this);
    return response;
  }

  attach(outlet: Outlet): void {
    this.#outlet = outlet;
    if (this.#onEnd) this.#flushSoon();
    else outlet.close();
  }

  send(name: EventName, json: string): void {
    if (!this.#onEnd) return;
    this.#unsent.push([name, json]);
    this.#hasHadState ||= name === "state";
    this.#flushSoon();
  }

  /** A socket that has had a state since the last time needs none. */
  ping(version: number): void {
    if (!this.isSocket || !this.#hasHadState) this.send("ping", JSON.stringify({ version }));
    this.#hasHadState = false;
  }

  close(): void {
    this.#flush();
    if (this.#onEnd) this.#outlet?.close();
    this.end();
  }

  /** Cuts off a reader who does not keep to the rules. */
  drop(): void {
    if (this.#onEnd) this.#outlet?.drop();
    this.end();
  }

  /** Its connection has gone. */
  end(): void {
    const listeners = this.#onEnd ?? [];
    this.#onEnd = null;
    for (const listener of listeners) listener();
  }

  #flushSoon(): void {
    const due = EventStream.#due;
    if (due.size === 0) {
      setImmediate(() => {
        EventStream.#due = new Set();
        for (const stream of due) stream.#flush();
      });
    }
    due.add(this);
  }

  #flush(): void {
    if (!this.#outlet || !this.#onEnd || this.#unsent.length === 0) return;
    if (this.#outlet.unreadBytes() > MOST_UNREAD_BYTES) this.drop();
    else this.#outlet.write(this.#unsent.splice(0));
  }
}
