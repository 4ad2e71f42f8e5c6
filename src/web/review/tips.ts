/**
 * A piece of advice for each kind of mistake that a game's review can find. `MistakeCharts.tsx` shows the one for the
 * player's commonest mistake.
 *
 * In the tips, to "bust" is to try to catch a hidden ghost, and the "heat" or "glow" shows where it probably is.
 */

import type { MistakeKind } from "../../coach/mistakes.ts";
import type { LessonTopic } from "../../course/lessons/topics.ts";

export interface Tip {
  readonly advice: string;
  /** Where the tip is taught: a lesson, or a chapter of the puzzle game Outwit, by its title. */
  readonly source: { readonly lesson: LessonTopic } | { readonly chapter: string };
}

export const TIPS: Readonly<Record<MistakeKind, Tip>> = {
  "empty-reading": {
    advice: "A reading teaches nothing if you can already tell what it will say. Read where you cannot.",
    source: { lesson: "sensors" },
  },
  "weak-reading": {
    advice: "Read in the middle of the heat, where the likely cells would each give a different answer.",
    source: { lesson: "sensors" },
  },
  "needless-reading": {
    advice: "Once one cell has nearly all the heat, bust it. Every further reading costs a credit.",
    source: { lesson: "bayes" },
  },
  "last-credit": {
    advice: "Keep your last credit for a bust. A bust that hits costs nothing.",
    source: { lesson: "bayes" },
  },
  "early-bust": {
    advice: "One reading can lie. Keep reading until one cell stands out, and be nearly sure before your last bust.",
    source: { lesson: "bayes" },
  },
  "wrong-bust": {
    advice: "Bust the brightest place. It weighs all your readings, and the latest one alone does not.",
    source: { lesson: "bayes" },
  },
  "poor-bust": {
    advice: "Busts are scarce and turns are cheap. Stay near a ghost until its glow gathers on one tile.",
    source: { lesson: "tracking" },
  },
  "missed-bust": {
    advice: "A ghost moves every turn, so a good chance does not last. Take it when it comes.",
    source: { lesson: "tracking" },
  },
  "risky-step": {
    advice: "Each arrow shows its risk of a touch. You can bust from 4 tiles away, so keep your distance.",
    source: { lesson: "tracking" },
  },
  "last-way-out": {
    advice: "You can turn back at any time, and a ghost cannot. Watch the one in front of you.",
    source: { lesson: "turns" },
  },
  "standing-still": {
    advice: "The ghosts do not stop when you do. Choose your next turn before you reach the wall.",
    source: { chapter: "Blinky" },
  },
  "missed-pellet": {
    advice: "When the ghosts close in, run for the nearest pellet. That is what it is for.",
    source: { chapter: "Pellets" },
  },
  "missed-tunnel": {
    advice: "A ghost measures straight across the board, so it never sees the tunnel as a short cut. Use it.",
    source: { lesson: "turns" },
  },
  pincer: {
    advice: "Before you enter a long corridor, check who can reach its other end.",
    source: { lesson: "targets" },
  },
  "wasted-pellet": {
    advice: "Clear the dots around a pellet first, and eat it when ghosts are near.",
    source: { chapter: "Pellets" },
  },
  "stranded-dots": {
    advice: "Finish a corner while you are there. A single dot costs a whole trip later.",
    source: { chapter: "Blinky" },
  },
};
