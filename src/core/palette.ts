/**
 * The colors of the game board, in the app and in the pictures that the Python package draws. The colors of the page
 * around the board are in web/styles/base.css.
 */

export const BACKGROUND = "#090c1c";
/** The player is drawn as a lamp, with a warm glow and a bright core. */
export const LAMP = "#ffc45e";
export const LAMP_CORE = "#fff3d1";
export const DOT_COLOR = "#f5dcae";
export const WALL_FILL = "#131a42";
export const WALL_EDGE = "#6676ee";
export const DOOR_COLOR = "#d9c2ff";
/** A frightened ghost is blue, and flashes white just before it recovers. */
export const FRIGHT_BLUE = "#4468ff";
export const FLASH_WHITE = "#f2f5ff";

/** The ghosts' colors: red, pink, cyan and orange. */
export const GHOST_COLORS: readonly string[] = ["#ff5f6d", "#ff9de2", "#4fe3e0", "#ffa14a"];

/** The colors of the red and the blue team in the game Capture. */
export const TEAM_COLORS: readonly string[] = ["#ff6b78", "#58bdff"];

/** The walls of each team's half: the color of the edge, then of the fill. */
export const TEAM_WALLS = [
  ["#e2566b", "#34142a"],
  ["#3f93e8", "#0f2147"],
] as const;

/** How to draw each of the four colors that a ghost sensor can report. */
export const READING_COLORS = { red: "#ff6b6b", orange: "#ffa53d", yellow: "#ffee70", green: "#55dd92" } as const;
