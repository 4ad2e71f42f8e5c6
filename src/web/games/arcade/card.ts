/** The card that offers the game Arcade on the home page, where `../cards.ts` gathers the cards. */

export default {
  id: "arcade",
  title: "Arcade",
  genre: "Chase",
  summary: "The full coin-op rules: waves, fruit, cornering and endless levels.",
  order: 3,
};
