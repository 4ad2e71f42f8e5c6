/**
 * Every kind of mistake that the review of a game can point out, with the title that the player sees. docs/coach.md
 * says when each applies. The keys are stored in players' browsers, so they must not change.
 */
export const MISTAKES = {
  // Ghost Buster: the player spends credits on sensor readings, and then "busts" the cell where the ghost may hide.
  "empty-reading": "A reading with nothing to teach",
  "weak-reading": "A weak reading",
  "needless-reading": "Reading on when it was sure",
  "last-credit": "The last credit spent on a reading",
  "early-bust": "Busting too early",
  "wrong-bust": "Busting the wrong place",

  // Hunt: the hidden ghosts move through a maze, and a "touch" from one costs a life.
  "poor-bust": "A bust at a poor chance",
  "missed-bust": "A good bust passed over",
  "risky-step": "A step into a likely touch",

  // The games in which the player eats dots among visible ghosts.
  "last-way-out": "A way out missed",
  "standing-still": "Standing still under chase",
  "missed-pellet": "A pellet in reach",
  "missed-tunnel": "A tunnel in reach",
  pincer: "Walking into a pincer",
  "wasted-pellet": "A pellet wasted",
  "stranded-dots": "Dots left stranded",
} as const;

export type MistakeKind = keyof typeof MISTAKES;
