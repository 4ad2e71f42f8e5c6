/**
 * The card that offers the game Classroom on the home page, where `../cards.ts` gathers the cards. `kind` is the genre,
 * `line` is the game in one sentence, and `order` is the card's position on the page.
 */

export default {
  id: "classroom",
  title: "Classroom",
  kind: "Turn by turn",
  line: "The rules that AI courses grade on. Take all the time you like.",
  order: 6,
  // The colors of the maze's walls: their edge, and then their inside.
  walls: ["#cdb27a", "#29241d"],
};
