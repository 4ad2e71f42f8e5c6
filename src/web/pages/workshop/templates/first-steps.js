// The smallest bot: a legal action at random. It plays every game.
export default function createBot({ random }) {
  return {
    act(observation) {
      // Try console.log(observation) here, then press Watch.
      const { legal } = observation;
      return legal[Math.floor(random() * legal.length)];
    },
  };
}
