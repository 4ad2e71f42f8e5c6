/** What the home page's card says about Four Ghosts. `../cards.ts` finds this file and describes its fields. */

export default {
  id: "four-ghosts",
  title: "Four Ghosts",
  kind: "Chase",
  line: "The four classic personalities, and nothing to save you but wits.",
  order: 2,
  walls: ["#e873b4", "#32142e"],
};
