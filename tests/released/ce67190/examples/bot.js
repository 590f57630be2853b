// A bot as a program. In this folder: dudo arena "cmd:node bot.js" odds
const { createInterface } = require("node:readline");

// How many more dice of a face it expects on the table than a bid claims.
function margin(rules, view, { quantity, face }) {
  const jokers = view.wild && face !== 1;
  const seen = [...(view.dice ?? []), ...view.shown.flat()];
  const unseen = view.counts.reduce((sum, count) => sum + count) - seen.length;
  const matching = seen.filter((die) => die === face || (jokers && die === 1));
  return matching.length + (unseen * (jokers ? 2 : 1)) / rules.sides - quantity;
}

function move(rules, view) {
  if (view.phase === "choice") return { type: "palifico", play: true };
  const [raise] = Object.entries(view.legal.raises)
    .map(([face, quantity]) => ({ type: "bid", quantity, face: Number(face) }))
    .sort((one, other) => margin(rules, view, other) - margin(rules, view, one));
  const doubts = view.bid && (!raise || margin(rules, view, view.bid) < -0.75);
  return doubts ? { type: "doubt" } : raise;
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const { type, rules, view } = JSON.parse(line);
  if (type === "turn") console.log(JSON.stringify(move(rules, view)));
  if (type === "offer") console.log("null");
});
