/** What the home page's card says about Ghost Buster. `../cards.ts` finds this file and describes its fields. */

export default {
  id: "ghost-buster",
  title: "Ghost Buster",
  kind: "Bayes' rule",
  line: "One hidden ghost, two noisy sensors, fifteen credits.",
  order: 4,
};
