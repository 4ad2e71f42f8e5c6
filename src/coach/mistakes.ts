/** Every mistake that the coach can name, with its title. The keys are stored in players' progress, so they stay. */
export const MISTAKES = {
  "empty-reading": "A reading with nothing to teach",
  "weak-reading": "A weak reading",
  "needless-reading": "Reading on when it was sure",
  "last-credit": "The last credit spent on a reading",
  "early-bust": "Busting too early",
  "wrong-bust": "Busting the wrong place",

  "poor-bust": "A bust at a poor chance",
  "missed-bust": "A good bust passed over",
  "risky-step": "A step into a likely touch",

  "last-way-out": "A way out missed",
  "standing-still": "Standing still under chase",
  "missed-pellet": "A pellet in reach",
  "missed-tunnel": "A tunnel in reach",
  pincer: "Walking into a pincer",
  "wasted-pellet": "A pellet wasted",
  "stranded-dots": "Dots left stranded",
} as const;

export type MistakeKind = keyof typeof MISTAKES;
