/**
 * Lists the examples that a user can start from in the workshop: bots, which play a game, and rules, which give a ghost
 * its target. Each one's code is the file in `templates/` that is named after it.
 */

import { findGame } from "../../../catalog.ts";
import type { WorkshopProgram } from "../../storage/items/workshop-drafts.ts";

const CODE = import.meta.glob<string>("./templates/*.{js,py}", { query: "?raw", import: "default", eager: true });

export interface Template extends WorkshopProgram {
  readonly about: string;
}

function template(kind: WorkshopProgram["kind"], game: string, name: string, about: string): Template {
  const path = `./templates/${name.toLowerCase().replaceAll(" ", "-")}`;
  const python = CODE[`${path}.py`];
  return {
    name,
    kind,
    game,
    // This is the ghost that a rule steers. A bot ignores it.
    ghost: "pinky",
    about,
    ...(python ? { code: python, language: "python" } : { code: CODE[`${path}.js`] }),
  };
}

/** The programs that a new draft can start from. A first visit opens the first of them. */
export const TEMPLATES: readonly Template[] = [
  template("bot", "classroom", "Nearest dot", "Eats what is closest and keeps clear of ghosts."),
  template("bot", "classroom", "First steps", "Moves at random, in any game. The smallest bot there is."),
  template("bot", "dot-muncher", "Look ahead", "Tries its moves in the forward model first."),
  template("bot", "ghost-buster", "Likeliest cell", "Plays Ghost Buster from the belief."),
  template("bot", "hunt", "Tracker", "Plays Hunt by walking toward the likeliest tile."),
  template("bot", "capture", "Raid and guard", "A team for Capture, whose guard follows the beliefs."),
  template(
    "bot",
    "classroom",
    "In Python",
    "Tries each move in the forward model, or moves at random where there is none.",
  ),
  template("rule", "four-ghosts", "Interceptor", "Aims farther ahead the farther away you are."),
  template("rule", "four-ghosts", "Night watch", "Patrols the corners until it hears you."),
];

/**
 * How a draft, which is the user's own program, changes when another game is chosen. A template that nobody has edited
 * gives way to one for that game, unless it works there too, as the one in Python does in every game.
 */
export function changeOfGame({ name, code, game: before }: WorkshopProgram, game: string): Partial<WorkshopProgram> {
  // The games with a `stage` show their ghosts openly, and so can all be played by the same bots.
  const seesGhosts = (id: string): boolean => findGame(id).stage !== undefined;
  const untouched = TEMPLATES.find((template) => template.code === code);
  if (!untouched || untouched.language || (seesGhosts(before) && seesGhosts(game))) return { game };
  const fitting = TEMPLATES.find((template) => template.kind === "bot" && template.game === game) ?? TEMPLATES[0];
  // A second draft from one template has a number after the template's name.
  const wasRenamed = name.replace(/ \d+$/, "") !== untouched.name;
  return { game, name: wasRenamed ? name : fitting.name, code: fitting.code };
}
