// The site listens through node:http. `Deno.serve` holds 64 kB for each event stream, four times as much, and its
// WebSockets take in a message of any length, which would let one visitor fill the memory.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { networkOf } from "../rate_limit.ts";
import type { Settings } from "../settings.ts";
import { type EventStream, streamIn } from "../streams/event_stream.ts";
import { OpenCount } from "../open_count.ts";
import { requestFrom, sendResponse } from "./messages.ts";
import { sendEvents, upgradeToSocket } from "./outlets.ts";

/** A page has its stream, and for a while a few more for its files and calls. */
const CONNECTIONS_A_STREAM = 3;
/** Longer than Caddy or nginx keeps an idle connection, so that neither sends a request down one that is closing. */
const IDLE_MS = 130_000;
const HEADERS_MS = 20_000;
const STOP_GRACE_MS = 5000;

const OPTIONS = {
  // The server's one timeout serves. A second would replace the connection's timer twice for each request.
  keepAliveTimeout: 0,
  headersTimeout: HEADERS_MS,
  connectionsCheckingInterval: HEADERS_MS / 4,
  // `readBody` gives up on a slow sender.
  requestTimeout: 0,
  // Node stops tending a connection that it hands over, so any other offer, such as curl's of HTTP/2, is ignored.
  shouldUpgradeCallback: ({ method, url = "", headers }: IncomingMessage) =>
    method === "GET" && headers.upgrade?.toLowerCase() === "websocket" && /^\/api\/[^?]*\/events(\?|$)/.test(url),
};

/** A function of its own, so that the listeners do not keep the request in memory for as long as the stream lasts. */
function endWithConnection(stream: EventStream, socket: Socket): void {
  const end = (): void => stream.end();
  socket.once("close", end);
  stream.whenEnded(() => socket.off("close", end));
}

export class HttpServer {
  #server: Server = createServer(OPTIONS).setTimeout(IDLE_MS);
  #connections = new OpenCount();
  #unanswered = 0;

  constructor(private handler: Deno.ServeHandler, private settings: Settings) {
    this.#server.maxConnections = CONNECTIONS_A_STREAM * settings.maxStreams;
    this.#server.on("request", (incoming, outgoing) => this.#answer(incoming, outgoing));
    this.#server.on("upgrade", (incoming, _, head) => this.#upgrade(incoming, head));
    // Behind a proxy, every connection is the proxy's.
    if (settings.rateLimits && settings.proxies === 0) this.#server.on("connection", (socket) => this.#count(socket));
  }

  /** Resolves to the port. */
  async listen(): Promise<number> {
    await once(this.#server.listen({ host: this.settings.host, port: this.settings.port, backlog: 4096 }), "listening");
    return (this.#server.address() as AddressInfo).port;
  }

  /** Takes no more connections, and gives those who have asked for something a few seconds to be answered. */
  async stop(): Promise<void> {
    this.#server.close();
    for (const end = Date.now() + STOP_GRACE_MS; this.#unanswered > 0 && Date.now() < end;) await delay(10);
  }

  #count(socket: Socket): void {
    const address = networkOf(socket.remoteAddress ?? "");
    socket.once("close", this.#connections.add(address));
    if (this.#connections.of(address) > CONNECTIONS_A_STREAM * this.settings.maxStreamsPerAddress) socket.destroy();
  }

  /** A WebSocket is asked for like any stream, so it passes the same guards, and is refused in the same words. */
  #upgrade(incoming: IncomingMessage, head: Uint8Array): void {
    const socket = incoming.socket.on("error", () => {});
    const outgoing = Object.assign(new ServerResponse(incoming), { shouldKeepAlive: false });
    outgoing.assignSocket(socket);
    outgoing.once("finish", () => socket.destroySoon());
    this.#answer(incoming, outgoing, head);
  }

  /** `head` is given if the caller wants a WebSocket. */
  async #answer(incoming: IncomingMessage, outgoing: ServerResponse, head?: Uint8Array): Promise<void> {
    const { socket } = incoming;
    const remoteAddr = { transport: "tcp", hostname: socket.remoteAddress ?? "", port: socket.remotePort };
    this.#unanswered++;
    try {
      const req = await requestFrom(incoming, outgoing).catch(() => null);
      if (!req) return void outgoing.writeHead(400).end();
      const response = await this.handler(req, { remoteAddr } as Deno.ServeHandlerInfo);
      const stream = streamIn(response);
      if (!stream) return await sendResponse(req, response, outgoing);
      if (socket.destroyed) return stream.end();
      endWithConnection(stream, socket);
      if (!head) return sendEvents(stream, response, outgoing);
      outgoing.detachSocket(socket);
      upgradeToSocket(stream, incoming, head);
    } catch {
      // The app answers its own errors, so the reader has gone, or was dropped.
      socket.destroy();
    } finally {
      this.#unanswered--;
    }
  }
}
