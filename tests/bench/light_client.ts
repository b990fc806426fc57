// The benches' players share two cores with the server, so they speak HTTP themselves and parse little.
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

async function connect(server, onText) {
  const connection = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(server.url).port) });
  connection.setNoDelay(true);
  const buffer = new Uint8Array(8192);
  (async () => {
    for (let count; (count = await connection.read(buffer)) !== null;) {
      onText(decoder.decode(buffer.subarray(0, count)));
    }
  })().catch(() => {});
  return {
    send: (line, token, body = "") =>
      connection.write(
        encoder.encode(
          `${line} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${token}\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
        ),
      ),
    close: () => connection.close(),
  };
}

/** Calls `onEvent` with the text of each event. */
export async function openStream(server, path, token, onEvent) {
  let unread = "";
  const { send, close } = await connect(server, (text) => {
    const events = (unread + text).split("\n\n");
    unread = events.pop();
    events.forEach(onEvent);
  });
  await send(`GET ${path}`, token);
  return { close };
}

/** A connection for one request at a time. `post` resolves to whether the answer was 200. */
export async function openPoster(server) {
  let onAnswer;
  const { send, close } = await connect(
    server,
    (text) => text.startsWith("HTTP/1.1 ") && onAnswer(text.startsWith("HTTP/1.1 200")),
  );
  return {
    post(path, token, body) {
      send(`POST ${path}`, token, body);
      return new Promise((resolve) => onAnswer = resolve);
    },
    close,
  };
}

/** The same, for a caller that needs the answer's body. */
export async function openAsker(server) {
  let [onAnswer, unread] = [null, ""];
  const { send, close } = await connect(server, (text) => {
    const [head, body] = (unread += text).split("\r\n\r\n");
    if (body === undefined || body.length < Number(head.match(/content-length: (\d+)/i)[1])) return;
    unread = "";
    onAnswer(body);
  });
  return {
    ask(line, body) {
      send(line, "", body);
      return new Promise((resolve) => onAnswer = resolve);
    },
    close,
  };
}
