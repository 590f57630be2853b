// The benchmark's game for boardgame.io, on its in-memory store: five dice, jokers, halving.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function nextWithDice(G, player) {
  const next = (player + 1) % G.counts.length;
  return G.counts[next] ? next : nextWithDice(G, next);
}

function raises({ bid, counts }) {
  const least = {};
  for (let face = 1; face <= 6; face++) {
    if (!bid) least[face] = 1;
    else if (bid.face === 1) least[face] = face === 1 ? bid.quantity + 1 : 2 * bid.quantity + 1;
    else if (face === 1) least[face] = Math.ceil(bid.quantity / 2);
    else least[face] = bid.quantity + (face > bid.face ? 0 : 1);
    if (least[face] > sum(counts)) delete least[face];
  }
  return least;
}

function deal(G, random) {
  G.cups = G.counts.map((count) => (count ? random.D6(count) : []));
  G.bid = null;
  G.moves = [];
  return G;
}

function newGame(random) {
  return deal({ counts: [5, 5, 5, 5], turn: 0, last: null, winner: null }, random);
}

const moves = {
  bid({ G, events }, quantity, face) {
    if (!(quantity >= raises(G)[face] && quantity <= sum(G.counts))) return INVALID_MOVE;
    G.bid = { player: G.turn, quantity, face };
    G.moves.push({ type: "bid", ...G.bid });
    G.turn = nextWithDice(G, G.turn);
    events.endTurn({ next: String(G.turn) });
  },
  doubt({ G, events, random }) {
    if (!G.bid) return INVALID_MOVE;
    const { bid, cups, turn } = G;
    const count = cups.flat().filter((die) => die === bid.face || die === 1).length;
    const loser = count >= bid.quantity ? turn : bid.player;
    G.last = { caller: turn, bid, dice: cups, count, loser, moves: G.moves };
    G.counts[loser] -= 1;
    G.turn = G.counts[loser] ? loser : nextWithDice(G, loser);
    if (nextWithDice(G, G.turn) === G.turn) G.winner = G.turn;
    deal(G, random);
    events.endTurn({ next: String(G.turn) });
  },
  rematch({ events, random }) {
    events.endTurn({ next: "0" });
    return newGame(random);
  },
};

const game = {
  name: "dudo",
  disableUndo: true,
  setup: ({ random }) => newGame(random),
  moves,
  playerView({ G: { cups, ...open }, playerID }) {
    const onTurn = String(open.turn) === playerID;
    return { ...open, dice: cups[playerID], legal: { raises: onTurn ? raises(open) : {} } };
  },
};

// Its own `run` can listen only on every address.
const server = Server({ games: [game], origins: [] });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
