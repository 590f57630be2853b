// Four clients at one table, who follow the plan that the command line gives.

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
    seat.beat = dialect.heartbeat && setTimeout(() => seat.send(dialect.heartbeat), QUIET);
    seat.socket = socket;
    seat.send = (text) => socket.send(text);
    socket.on("open", () => dialect.greet(seat));
    socket.on("close", () => this.left || process.exit(1));
    socket.on("message", (data) => {
      seat.beat?.refresh();
      seat.position = dialect.read(seat, data.toString()) ?? seat.position;
      this.heard();
    });
  }

  /** A spectator takes one look and goes. Every other one goes without a goodbye. */
  async watch() {
    const socket = new WebSocket(`ws://127.0.0.1:${plan.ports[0]}${this.seats[0].path}`);
    await once(socket, "open");
    socket.send('{"type":"hello"}');
    await once(socket, "message");
    socket[Math.random() < 0.5 ? "close" : "terminate"]();
    await once(socket, "close");
  }

  async leave() {
    this.left = true;
    for (const { socket, beat } of this.seats) {
      clearTimeout(beat);
      socket.close();
    }
    await Promise.all(this.seats.map(({ socket }) => once(socket, "close")));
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

module.exports = { Table, plan };
