/** The card that offers the game Hunt on the home page, where `../cards.ts` gathers the cards. */

export default {
  id: "hunt",
  title: "Hunt",
  genre: "Bayes' rule",
  summary: "Track four unseen ghosts through the dark by how they think.",
  order: 5,
};
