// Plays four-seat tables over real sockets. It prints a line as the measured part begins, and
// another with the latencies as it ends; then it waits, so that the server can be weighed.

const { Table, plan } = require("./table.cjs");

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
