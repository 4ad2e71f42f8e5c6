/** What the home page's card says about Classroom. `../cards.ts` finds this file and describes its fields. */

export default {
  id: "classroom",
  title: "Classroom",
  kind: "Turn by turn",
  line: "The rules that AI courses grade on. Take all the time you like.",
  order: 6,
  walls: ["#cdb27a", "#29241d"],
};
