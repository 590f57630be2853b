// A bot for Mia as a program. In this folder: dudo arena "cmd:node mia_bot.js" odds --rules mia
const { createInterface } = require("node:readline");

const HANDS = [31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21];
const rank = ([high, low]) => HANDS.indexOf(10 * high + low);

function move({ phase, claim, dice, legal }) {
  if (phase === "answer") {
    const hopeful = rank(claim.hand) < rank([6, 2]) && legal.can.includes("accept");
    return { type: hopeful ? "accept" : "doubt" };
  }
  return { type: "claim", hand: dice && rank(dice) >= rank(legal.least) ? dice : legal.least };
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const { type, view } = JSON.parse(line);
  if (type === "turn") console.log(JSON.stringify(move(view)));
});
