// Tries each move in the forward model, plays on at random, and
// takes the move with the best average.
const TRIES = 6;
const DEPTH = 12; // moves

const BACK = { up: "down", down: "up", left: "right", right: "left" };

export default function createBot({ random }) {
  function tryOut(model, firstMove) {
    const future = model.clone();
    let move = firstMove;
    let value = 0;
    for (let depth = 0; depth < DEPTH; depth++) {
      const before = future.score;
      future.play(move);
      const weight = 0.9 ** depth; // Sooner counts for more.
      if (future.lives < model.lives) return value - 500 * weight;
      value += (future.score - before) * weight;
      if (future.status !== "playing") break;

      const onward = future.legal.filter(
        (next) => next !== BACK[move] && next !== "stop",
      );
      move =
        onward[Math.floor(random() * onward.length)] ?? future.legal[0];
    }
    return value;
  }

  return {
    act({ legal }, model) {
      const values = {};
      for (const move of legal) {
        let sum = 0;
        for (let i = 0; i < TRIES; i++) sum += tryOut(model, move);
        values[move] = sum / TRIES;
      }
      const action = legal.reduce((a, b) =>
        values[b] > values[a] ? b : a,
      );
      return { action, values }; // Values show when you watch.
    },
  };
}
