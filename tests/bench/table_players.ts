// The players of the tables bench.
// A pair has `versions()`, `due()` for the seat to move, and `move()`. It calls `onHeard(seat, version)` at each state.
import { clientOf } from "../support/tables.ts";
import { openAsker, openPoster, openStream } from "./light_client.ts";

const versionOf = (state) => Number(state?.match(/"version":(\d+)/)[1]);
const seatDue = (states) => states.findIndex((state) => /"yours":true[^}]*"awaited":true/.test(state));
const moveFrom = (state, version) =>
  `{"id":${version},"version":${version},"action":${state.match(/"actions":\[(\{[^}]*\})/)[1]}}`;

/** As pages play: each on a WebSocket. */
export async function pagePair(server, setup, onHeard) {
  const { table, ann, ben } = await clientOf(server).started(["human", "human"], setup);
  const states = [];
  let onPlayed;
  const sockets = await Promise.all([ann, ben].map((token, seat) =>
    new Promise((greeted) => {
      const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/tables/${table.id}/events`, {
        headers: { Authorization: `Bearer ${token}` },
      });
      socket.onmessage = ({ data }) => {
        const latest = data.lastIndexOf('["state"');
        if (latest >= 0) onHeard(seat, versionOf(states[seat] = data.slice(latest)));
        if (data.includes('["played"')) onPlayed(data.includes('"stored":true'));
        greeted(socket);
      };
    })
  ));
  return {
    storedVersion: async () => (await table.look()).version,
    versions: () => states.map(versionOf),
    due: () => seatDue(states),
    move(seat, version) {
      sockets[seat].send(moveFrom(states[seat], version));
      return new Promise((resolve) => onPlayed = resolve);
    },
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

/** As programs play, and pages where WebSockets are blocked: by POST and server-sent events. */
export async function postingPair(server, setup, onHeard) {
  const { table, ann, ben } = await clientOf(server).started(["human", "human"], setup);
  const tokens = [ann, ben];
  const states = [];
  const streams = await Promise.all(
    tokens.map((token, seat) =>
      openStream(server, `/api/tables/${table.id}/events`, token, (event) => {
        if (event.includes("event: state")) onHeard(seat, versionOf(states[seat] = event));
      })
    ),
  );
  const poster = await openPoster(server);
  return {
    storedVersion: async () => (await table.look()).version,
    versions: () => [versionOf(states[0]), versionOf(states[1])],
    due: () => seatDue(states),
    move: (seat, version) =>
      poster.post(`/api/tables/${table.id}/actions`, tokens[seat], moveFrom(states[seat], version)),
    close: () => [...streams, poster].forEach(({ close }) => close()),
  };
}

/** Socket.IO's two transports. Each calls `onPacket` with what arrives, and has `send` and `close`. */
function socketIoSocket(server, onPacket) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`);
  socket.onmessage = ({ data }) => onPacket(data);
  return socket;
}

function socketIoPolling(server, onPacket) {
  let path = "/socket.io/?EIO=4&transport=polling";
  const lines = Promise.all([openAsker(server), openAsker(server)]);
  lines.then(async ([poller]) => {
    for (;;) {
      for (const packet of (await poller.ask(`GET ${path}`)).split("\x1e")) {
        if (packet.startsWith("0")) path += `&sid=${JSON.parse(packet.slice(1)).sid}`;
        onPacket(packet);
      }
    }
  });
  // It allows one POST at a time.
  let sending = lines;
  return {
    send: (packet) => sending = sending.then(async () => (await lines)[1].ask(`POST ${path}`, packet)),
    close: async () => (await lines).forEach(({ close }) => close()),
  };
}

let matches = 0;

/** The same for boardgame.io, in Socket.IO's framing. It sends no answer but the next state. */
const boardgamePairBy = (connect) => async (server, _setup, onHeard) => {
  const match = `match-${++matches}`;
  const states = [];
  const emit = (socket, ...message) => socket.send(`42/candyland,${JSON.stringify(message)}`);
  const sockets = [];
  for (const seat of [0, 1]) {
    await new Promise((synced) => {
      const socket = sockets[seat] = connect(server, (data) => {
        if (data === "2") socket.send("3");
        else if (data.startsWith("0")) socket.send("40/candyland,");
        else if (data.startsWith("40")) emit(socket, "sync", match, `${seat}`, null, 2);
        else if (/^42\/candyland,\["(sync|update)"/.test(data)) {
          const [version, turn] = [/"_stateID":(\d+)/, /"currentPlayer":"(\d)"/].map((field) =>
            Number(data.match(field)[1])
          );
          states[seat] = { version, turn: data.includes('"gameover"') ? -1 : turn };
          synced(onHeard(seat, version));
        }
      });
    });
  }
  return {
    versions: () => states.map(({ version }) => version),
    due: () => states[0].turn,
    move(seat, version) {
      const action = { type: "MAKE_MOVE", payload: { type: "draw", args: [], playerID: `${seat}` } };
      emit(sockets[seat], "update", action, version, match, `${seat}`);
      return Promise.resolve(true);
    },
    close: () => sockets.forEach((socket) => socket.close()),
  };
};

export const [boardgamePair, boardgamePollingPair] = [socketIoSocket, socketIoPolling].map(boardgamePairBy);
