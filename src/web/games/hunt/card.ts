/**
 * The card that offers the game Hunt on the home page, where `../cards.ts` gathers the cards. `kind` is the genre,
 * `line` is the game in one sentence, and `order` is the card's position on the page.
 */

export default {
  id: "hunt",
  title: "Hunt",
  kind: "Bayes' rule",
  line: "Track four unseen ghosts through the dark by how they think.",
  order: 5,
};
