/** What the home page's card says about Dot Muncher. `../cards.ts` finds this file and describes its fields. */

export default {
  id: "dot-muncher",
  title: "Dot Muncher",
  kind: "Chase",
  line: "Eat every dot, and turn the tables with a pellet.",
  order: 1,
  walls: ["#3fc98f", "#0d2b26"],
};
