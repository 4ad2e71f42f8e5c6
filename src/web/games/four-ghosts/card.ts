/** What the home page's card says about Four Ghosts. `../cards.ts` finds this file. */

export default {
  id: "four-ghosts",
  title: "Four Ghosts",
  genre: "Chase",
  summary: "The four classic personalities, and nothing to save you but wits.",
  /** The card's position among the games. */
  order: 2,
  /** The colors of the maze's walls: their edge, and their inside. */
  walls: ["#e873b4", "#32142e"],
};
