// Carries an event stream to its reader: as server-sent events, or over the WebSocket that they asked for.
import { Buffer } from "node:buffer";
import type { IncomingMessage, ServerResponse } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { type EventStream, serverSentText } from "../streams/event_stream.ts";
import { writeHead } from "./messages.ts";

/** Ample for a move. Anything longer can be posted. */
const LONGEST_MESSAGE_BYTES = 4096;

// Pongs would pile up for someone who pings and never reads.
const sockets = new WebSocketServer({
  noServer: true,
  clientTracking: false,
  maxPayload: LONGEST_MESSAGE_BYTES,
  autoPong: false,
});

/** The body ends with its connection, which spares each write the cost of a chunk's frame. */
export function sendEvents(stream: EventStream, response: Response, outgoing: ServerResponse): void {
  outgoing.useChunkedEncodingByDefault = false;
  writeHead(outgoing, response, "connection", "close");
  stream.attach({
    isSocket: false,
    unreadBytes: () => outgoing.writableLength,
    write: (events) => outgoing.write(serverSentText(events)),
    close: () => outgoing.end(),
    drop: () => outgoing.destroy(),
  });
}

/** Each message is a JSON list of `[name, data]`. */
function attachSocket(stream: EventStream, socket: WebSocket): void {
  socket.on("message", (data) => stream.onMessage?.(String(data)));
  socket.on("ping", (data) => socket.bufferedAmount === 0 && socket.pong(data));
  socket.on("error", () => socket.terminate());
  stream.attach({
    isSocket: true,
    unreadBytes: () => socket.bufferedAmount,
    write: (events) => socket.send(`[${events.map(([name, json]) => `["${name}",${json}]`)}]`),
    close: () => socket.close(),
    drop: () => socket.terminate(),
  });
}

export function upgradeToSocket(stream: EventStream, incoming: IncomingMessage, head: Uint8Array): void {
  sockets.handleUpgrade(incoming, incoming.socket, Buffer.from(head), (socket) => attachSocket(stream, socket));
}
