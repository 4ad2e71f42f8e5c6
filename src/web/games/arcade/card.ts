/** What the home page's card says about Arcade. `../cards.ts` finds this file and describes its fields. */

export default {
  id: "arcade",
  title: "Arcade",
  kind: "Chase",
  line: "The full coin-op rules: waves, fruit, cornering and endless levels.",
  order: 3,
};
