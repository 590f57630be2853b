// How a client opens a table, greets, reads and moves on each of the two servers.

const SEATS = [0, 1, 2, 3];

async function post(port, route, body) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  const answer = await fetch(`http://127.0.0.1:${port}${route}`, request);
  if (!answer.ok) throw new Error(`${route}: ${await answer.text()}`);
  return answer.json();
}

exports.dudo = {
  heartbeat: '{"type":"ping"}',
  async open(port) {
    const rules = {
      preset: "perudo-light",
      calza: "off",
      palifico: "off",
      first_player: "first-seat",
    };
    const { code, token } = await post(port, "/api/tables", { name: "Player", rules });
    const tokens = [token];
    for (const _ of SEATS.slice(1)) {
      tokens.push((await post(port, `/api/tables/${code}/players`, { name: "Player" })).token);
    }
    return tokens.map((token, player) => ({ player, token, path: `/api/tables/${code}/live` }));
  },
  greet: (seat) => seat.send(JSON.stringify({ type: "hello", token: seat.token })),
  read(_seat, text) {
    const told = JSON.parse(text);
    if (told.type === "error") throw new Error(text);
    if (told.type !== "table") return null;
    const { game, view } = told;
    return { at: `${game} ${view?.step}`, game, view, starter: 0, over: view?.phase === "over" };
  },
  start: () => '{"type":"start"}',
  move: (_seat, { game, view }, move) =>
    JSON.stringify({ type: "move", game, step: view.step, move }),
};

// socket.io's framing, written out so that its client's cost does not hold the load back.
const emit = (...event) => `42/dudo,${JSON.stringify(event)}`;

function action(seat, { at }, type, args) {
  const playerID = String(seat.player);
  const payload = { type, args, playerID, credentials: seat.token };
  return emit("update", { type: "MAKE_MOVE", payload }, at, seat.match, playerID);
}

exports.rival = {
  async open(port) {
    const { matchID } = await post(port, "/games/dudo/create", { numPlayers: SEATS.length });
    const path = "/socket.io/?EIO=4&transport=websocket";
    const seats = [];
    for (const player of SEATS) {
      const joining = { playerID: String(player), playerName: "Player" };
      const joined = await post(port, `/games/dudo/${matchID}/join`, joining);
      seats.push({ player, token: joined.playerCredentials, match: matchID, path });
    }
    return seats;
  },
  greet() {},
  read(seat, text) {
    if (text === "2") seat.send("3");
    if (text.startsWith("0")) seat.send("40/dudo,");
    if (text.startsWith("40")) seat.send(emit("sync", seat.match, String(seat.player), seat.token));
    if (!text.startsWith("42")) return null;
    const [event, , data] = JSON.parse(text.slice(text.indexOf("[")));
    const state = { sync: data?.state, update: data }[event];
    if (!state) return null;
    return {
      at: state._stateID,
      view: state.G,
      starter: state.G.turn,
      over: state.G.winner !== null,
    };
  },
  start: (seat, position) => action(seat, position, "rematch", []),
  move: (seat, position, { type, quantity, face }) =>
    action(seat, position, type, [quantity, face]),
};
