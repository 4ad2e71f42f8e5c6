/** The card that offers the game Classroom on the home page, where `../cards.ts` gathers the cards. */

export default {
  id: "classroom",
  title: "Classroom",
  genre: "Turn by turn",
  summary: "The rules that AI courses grade on. Take all the time you like.",
  order: 6,
  // The colors of the maze's walls: their edge, and then their inside.
  walls: ["#cdb27a", "#29241d"],
};
