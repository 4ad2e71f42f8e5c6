/** What the home page's card says about Dot Muncher. `../cards.ts` finds this file. */

export default {
  id: "dot-muncher",
  title: "Dot Muncher",
  genre: "Chase",
  summary: "Eat every dot, and turn the tables with a pellet.",
  /** The card's position among the games. */
  order: 1,
  /** The colors of the maze's walls: their edge, and their inside. */
  walls: ["#3fc98f", "#0d2b26"],
};
