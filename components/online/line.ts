// The two ways in which a page hears the events of a table or a room.

export interface LineListener {
  onEvent(name: string, data: unknown): void;
  /** It could not be opened, or has ended. */
  onError(): void;
}

export interface Line {
  /** Resolves to whether the action was stored. Only a socket has it. */
  play?(body: { id: string }): Promise<boolean>;
  close(): void;
}

export function serverSentLine(url: string, { onEvent, onError }: LineListener): Line {
  const source = new EventSource(url);
  for (const name of ["state", "progress", "ping"]) {
    source.addEventListener(name, ({ data }) => onEvent(name, JSON.parse(data)));
  }
  source.addEventListener("error", onError);
  return { close: () => source.close() };
}

/** A network that blocks WebSockets may just say nothing, and so may one that has dropped. */
const PATIENCE_MS = 3000;

export function socketLine(url: string, { onEvent, onError }: LineListener): Line {
  const socket = new WebSocket(location.origin.replace(/^http/, "ws") + url);
  const unanswered = new Map<string, (stored: boolean) => void>();
  const greeting = setTimeout(onError, PATIENCE_MS);
  socket.onclose = onError;
  socket.onmessage = ({ data: events }) => {
    clearTimeout(greeting);
    for (const [name, data] of JSON.parse(events)) {
      if (name === "played") unanswered.get(data.id)?.(data.stored);
      else onEvent(name, data);
    }
  };
  return {
    async play(body): Promise<boolean> {
      // The server takes one at a time.
      if (socket.readyState !== WebSocket.OPEN || unanswered.size > 0) return false;
      socket.send(JSON.stringify(body));
      const silence = setTimeout(onError, PATIENCE_MS);
      const stored = await new Promise<boolean>((resolve) => unanswered.set(body.id, resolve));
      clearTimeout(silence);
      unanswered.delete(body.id);
      return stored;
    },
    close(): void {
      clearTimeout(greeting);
      socket.onclose = socket.onmessage = null;
      socket.close();
      for (const answer of unanswered.values()) answer(false);
    },
  };
}
