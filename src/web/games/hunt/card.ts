/** What the home page's card says about Hunt. `../cards.ts` finds this file and describes its fields. */

export default {
  id: "hunt",
  title: "Hunt",
  kind: "Bayes' rule",
  line: "Track four unseen ghosts through the dark by how they think.",
  order: 5,
};
