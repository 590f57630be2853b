// Plays four-seat tables over real sockets. It prints a line as the measured part begins, and
// another with the latencies as it ends; then it waits, so that the server can be weighed.

const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const WebSocket = require("ws");
const dialects = require("./dialects.cjs");

const QUIET = 15_000;
const plan = JSON.parse(process.argv[2]);
const dialect = dialects[plan.dialect];

function choose({ bid, counts, legal }) {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const faces = Object.keys(legal.raises).filter((face) => face !== "1");
  if (bid && (bid.quantity > total / 3 || !faces.length)) return { type: "doubt" };
  const face = faces[Math.floor(Math.random() * faces.length)];
  return { type: "bid", quantity: legal.raises[face], face: Number(face) };
}

class Table {
  async sit(number) {
    this.seats = await dialect.open(plan.ports[number % plan.ports.length]);
    const seated = this.allSee(undefined);
    for (const seat of this.seats) this.connect(seat, plan.ports[seat.player % plan.ports.length]);
    await seated;
    if (!this.seats[0].position.view) await this.act();
  }

  connect(seat, port) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${seat.path}`, {
      perMessageDeflate: false,
    });
    const beat = dialect.heartbeat && setTimeout(() => seat.send(dialect.heartbeat), QUIET);
    seat.socket = socket;
    seat.send = (text) => socket.send(text);
    socket.on("open", () => dialect.greet(seat));
    socket.on("close", () => process.exit(1));
    socket.on("message", (data) => {
      beat?.refresh();
      seat.position = dialect.read(seat, data.toString()) ?? seat.position;
      this.heard();
    });
  }

  allSee(past) {
    return new Promise((done) => {
      this.heard = () => this.seats.every((seat) => seat.position?.at !== past) && done();
    });
  }

  /** Milliseconds from a move to the last of the four views. */
  async act() {
    const { at, view, over, starter } = this.seats[0].position;
    const seat = this.seats[view && !over ? view.turn : starter];
    const seen = this.allSee(at);
    const began = performance.now();
    if (view && !over) seat.send(dialect.move(seat, seat.position, choose(seat.position.view)));
    else seat.send(dialect.start(seat, seat.position));
    await seen;
    return performance.now() - began;
  }

  async beat() {
    const began = performance.now();
    this.seats[0].send(dialect.heartbeat);
    await once(this.seats[0].socket, "message");
    return performance.now() - began;
  }

  async play(moves, first) {
    const latencies = [];
    for (let move = 0; move < moves; move++) {
      if (plan.every) await sleep(Math.max(0, first + move * plan.every - performance.now()));
      latencies.push(await (plan.heartbeats ? this.beat() : this.act()));
    }
    return latencies;
  }
}

async function playAll(tables, moves) {
  const now = performance.now();
  const games = tables.map((table) => table.play(moves, now + Math.random() * plan.every));
  return (await Promise.all(games)).flat().sort((one, other) => one - other);
}

async function main() {
  const tables = Array.from({ length: plan.tables }, () => new Table());
  const waiting = tables.entries();
  const usher = async () => {
    for (const [number, table] of waiting) await table.sit(number);
  };
  await Promise.all(Array.from({ length: 16 }, usher));
  await playAll(tables, plan.warm_up);
  console.log("{}");
  const latencies = await playAll(tables, plan.moves);
  const p99 = latencies[Math.floor(latencies.length * 0.99)];
  console.log(JSON.stringify({ moves: latencies.length, p99 }));
}

main();
