/** The card that offers the game Ghost Buster on the home page, where `../cards.ts` gathers the cards. */

export default {
  id: "ghost-buster",
  title: "Ghost Buster",
  genre: "Bayes' rule",
  summary: "One hidden ghost, two noisy sensors, fifteen credits.",
  order: 4,
};
