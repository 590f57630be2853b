// Tables and sockets that come and go. It prints a line once the stream is in full flow, and
// another when everyone has left.

const { setTimeout: sleep } = require("node:timers/promises");
const { Table, plan } = require("./table.cjs");

const WAVE = 250;
const SPECTATORS = 4;
const MOVES = 4;

async function spectators() {
  const table = new Table();
  await table.sit(0);
  for (let seen = 0; seen < plan.sockets; seen += WAVE) {
    if (seen === 1000) console.log("{}");
    await Promise.all(Array.from({ length: WAVE }, () => table.watch()));
  }
  await table.leave();
}

async function evening() {
  const table = new Table();
  const began = performance.now();
  await table.sit(0);
  const steps = SPECTATORS + MOVES;
  for (let step = 1; step <= steps; step++) {
    await sleep(Math.max(0, began + (step * plan.life) / steps - performance.now()));
    await (step <= SPECTATORS ? table.watch() : table.act());
  }
  await table.leave();
}

async function tables() {
  const began = performance.now();
  const evenings = [];
  for (let number = 0; number < plan.in_all; number++) {
    await sleep(Math.max(0, began + (number * plan.life) / plan.at_once - performance.now()));
    if (number === plan.in_full_flow) console.log("{}");
    evenings.push(evening());
  }
  await Promise.all(evenings);
}

(plan.sockets ? spectators() : tables()).then(() => console.log("{}"));
