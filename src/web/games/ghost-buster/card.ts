/**
 * The card that offers the game Ghost Buster on the home page, where `../cards.ts` gathers the cards. `kind` is the
 * genre, `line` is the game in one sentence, and `order` is the card's position on the page.
 */

export default {
  id: "ghost-buster",
  title: "Ghost Buster",
  kind: "Bayes' rule",
  line: "One hidden ghost, two noisy sensors, fifteen credits.",
  order: 4,
};
