/**
 * The card that offers the game Arcade on the home page, where `../cards.ts` gathers the cards. `kind` is the genre,
 * `line` is the game in one sentence, and `order` is the card's position on the page.
 */

export default {
  id: "arcade",
  title: "Arcade",
  kind: "Chase",
  line: "The full coin-op rules: waves, fruit, cornering and endless levels.",
  order: 3,
};
