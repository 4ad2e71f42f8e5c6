/** The rate of ticks (steps) in real-time games, and the largest mazes, files and replays that Ghostlight accepts. */

export const TICKS_PER_SECOND = 60;

/** The greatest width or height of a maze, in tiles. */
export const MAX_MAZE_SIDE = 256;
export const MAX_GHOSTS = 64;
export const MAX_FILE_MEGABYTES = 4;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
export const MAX_REPLAY_HOURS = 24;
export const MAX_REPLAY_TICKS = MAX_REPLAY_HOURS * 3600 * TICKS_PER_SECOND;
/** The most actions in a replay. At about 8 bytes each, more would not fit in a file. */
export const MAX_REPLAY_INPUTS = MAX_FILE_BYTES / 8;
