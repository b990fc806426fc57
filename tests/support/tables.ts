import assert from "node:assert/strict";

/** Calls the JSON interface below `root` as a program would, through `send(path, init)`. */
export function apiClient(send, root) {
  async function call(path, { token, body, headers, method } = {}) {
    const response = await send(root + path, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: { ...token && { Authorization: `Bearer ${token}` }, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  async function expect(status, path, options) {
    const answer = await call(path, options);
    assert.equal(answer.status, status, JSON.stringify(answer.body));
    return answer.body;
  }
  return { call, expect };
}

export function tablesClient(send) {
  const { call, expect } = apiClient(send, "/api/tables");

  function table(id) {
    const look = (token) => expect(200, `/${id}`, { token });
    const act = (token, version, action, actionId = crypto.randomUUID()) =>
      call(`/${id}/actions`, { token, body: { id: actionId, version, action } });
    return {
      id,
      look,
      act,
      post: (path, token, body = {}) => call(`/${id}/${path}`, { token, body }),
      sit: async (name) => (await expect(200, `/${id}/seats`, { body: { name } })).token,
      /** Plays the first action that the seat is offered. */
      async move(token) {
        const { version, actions } = await look(token);
        const answer = await act(token, version, actions[0]);
        assert.equal(answer.status, 200, JSON.stringify(answer.body));
        return answer.body;
      },
      async log() {
        const events = [];
        for (let after = 0; after !== null;) {
          const page = await expect(200, `/${id}/log?after=${after}`);
          events.push(...page.events);
          after = page.next;
        }
        return events;
      },
      async listen(token, onState) {
        const headers = token && { Authorization: `Bearer ${token}` };
        return readEvents(await send(`/api/tables/${id}/events`, { headers }), onState);
      },
    };
  }

  /** The classic board by default, which nobody can win in their first three turns. */
  async function create(seats = ["human", "human"], rest = { game: "candyland", options: { board: "classic" } }) {
    return table((await expect(201, "", { body: { seats, ...rest } })).id);
  }

  async function started(...setup) {
    const made = await create(...setup);
    return { table: made, ann: await made.sit("Ann"), ben: await made.sit("Ben") };
  }
  return { call, table, create, started };
}

/** Keeps its cookie and says where it comes from, as a browser does. */
export function browser(site) {
  const visit = site.visitor();
  const client = tablesClient((path, init) =>
    visit(path, { ...init, headers: { ...init.headers, Origin: "http://localhost" } })
  );
  return { ...client, visit };
}

export const clientOf = (server) => tablesClient((path, init) => fetch(new URL(path, server.url), init));

/** Collects a response's server-sent events as they come, or hands each that is no ping to `onState`. */
export function readEvents(response, onState) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const stream = {
    headers: response.headers,
    states: [],
    progress: [],
    pings: [],
    ended: false,
    close: () => reader.cancel(),
  };
  (async () => {
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const blocks = (unfinished + chunk.value).split("\n\n");
      unfinished = blocks.pop();
      for (const block of blocks) {
        const [, name, data] = block.match(/^event: (\w+)\ndata: (.*)$/s);
        if (name !== "ping" && onState) onState(JSON.parse(data));
        else stream[{ state: "states", progress: "progress", ping: "pings" }[name]].push(JSON.parse(data));
      }
    }
    stream.ended = "cleanly";
  })().catch(() => stream.ended = "abruptly");
  return stream;
}

/** A clock that runs, and can be put forward. */
export function testClock() {
  let ahead = 0;
  return Object.assign(() => Date.now() + ahead, { skip: (ms) => ahead += ms });
}

/** A clock that moves only when it is put forward, so that nothing falls due between two looks. */
export function stillClock() {
  let now = Date.now();
  return Object.assign(() => now, { skip: (ms) => now += ms });
}
