// Tabular Q-learning on a tiny maze, through the environment's reset and step.
//   node examples/q-learning.mjs
import { createEnvironment, parseMaze } from "ghostlight";

const maze = parseMaze(`
  #######
  #  P  #
  # ### #
  # #.  #
  # ### #
  #.  G #
  #######
`);
const RATE = 0.2;
const DISCOUNT = 0.9;
// Every action starts out looking as good as a win, so each gets tried with no need for random moves.
const HOPE = 500;

const table = new Map();
function valuesFor({ player, ghosts, dots, legal }) {
  const key = JSON.stringify([player.x, player.y, ghosts, dots]);
  if (!table.has(key)) table.set(key, Object.fromEntries(legal.map((action) => [action, HOPE])));
  return table.get(key);
}

const environment = createEnvironment("classroom", { maze, maxTicks: 100 });

function playAndLearn() {
  let observation = environment.reset();
  for (let over = false; !over; ) {
    const values = valuesFor(observation);
    const action = observation.legal.reduce((best, other) => (values[other] > values[best] ? other : best));
    const { observation: next, reward, terminated, truncated } = environment.step(action);
    // A game that was cut short still had a future, so only a real ending counts as worth nothing more.
    const future = terminated ? 0 : Math.max(...Object.values(valuesFor(next)));
    values[action] += RATE * (reward + DISCOUNT * future - values[action]);
    observation = next;
    over = terminated || truncated;
  }
  return observation.status === "won";
}

for (let played = 0; played < 3000; played += 500) {
  const wins = Array.from({ length: 500 }, playAndLearn).filter(Boolean).length;
  console.log(`Games ${played + 1} to ${played + 500}: won ${wins}`);
}
