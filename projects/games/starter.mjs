// Games. The handout explains each question. The typedefs describe what you are given, for you and your editor.

/**
 * @typedef {object} Position A position of Classroom to search from. It never changes.
 * @property {number} agent Whose move it is: 0 for you, then 1, 2, ... for the ghosts.
 * @property {string} status One of "playing", "won" and "lost".
 * @property {string[]} legal That agent's moves. There are none once the game has ended.
 * @property {number[]} probabilities On a ghost's move, the chance of each move in legal.
 * @property {(move: string) => Position} successor The position after that agent's move.
 * @property {() => number} evaluate A guess at how good this position is for you.
 */

/**
 * @typedef {object} View A position for you to judge. A tile is a number.
 * @property {string} status One of "playing", "won" and "lost".
 * @property {number} score The score so far.
 * @property {number} player Your tile.
 * @property {number[]} ghosts The tiles of the ghosts.
 * @property {number[]} dots The tiles of the dots that are left. There are none in a game that is won.
 */

/**
 * @typedef {object} Maze The walls of a game.
 * @property {(tile: number) => [string, number][]} neighbors A [move, next tile] for each step from a tile.
 * @property {(a: number, b: number) => number} distance The fewest moves between two tiles.
 */

/**
 * @param {Position} position
 * @param {number} depth In rounds.
 * @returns {number} The position's value if every ghost plays its best.
 */
export function minimax(position, depth) {
  throw new Error("Not written yet");
}

/**
 * @param {Position} position
 * @param {number} depth In rounds.
 * @returns {string} A move of yours that has the minimax value.
 */
export function bestMove(position, depth) {
  throw new Error("Not written yet");
}

/**
 * @param {Position} position
 * @param {number} depth In rounds.
 * @returns {number} The minimax value. Evaluate nothing that cannot change it.
 */
export function alphaBeta(position, depth) {
  throw new Error("Not written yet");
}

/**
 * @param {Position} position
 * @param {number} depth In rounds.
 * @returns {number} The position's value if the ghosts move by their probabilities.
 */
export function expectimax(position, depth) {
  throw new Error("Not written yet");
}

/**
 * @param {View} view
 * @param {Maze} maze
 * @returns {number} A finite number, which is higher for a position that is better for you.
 */
export function evaluate(view, maze) {
  throw new Error("Not written yet");
}

// ---------- Part 2 ----------

/**
 * @typedef {object} FullView A position of Classroom, with its pellets. A tile is a number.
 * @property {string} status One of "playing", "won" and "lost".
 * @property {number} score The score so far.
 * @property {number} player Your tile.
 * @property {number[]} ghosts The tiles of the ghosts. One that is between two tiles has the one that it is leaving.
 * @property {number[]} scared For each ghost, the moves for which it stays scared, or 0.
 * @property {number[]} dots The tiles of the dots that are left.
 * @property {number[]} pellets The tiles of the pellets that are left.
 */

/**
 * @typedef {object} FullMaze The walls of a game.
 * @property {number[]} tiles All the tiles that are not walls.
 * @property {(tile: number) => [string, number][]} neighbors A [move, next tile] for each step. "stop" is not one.
 * @property {(a: number, b: number) => number} distance The fewest moves between two tiles.
 */

/**
 * @typedef {object} RopePosition A position in a tug of war between you and one ghost. It never changes.
 * @property {number} agent Whose move it is: 0 for you, and 1 for the ghost.
 * @property {string} status One of "playing", "won" and "lost", as you see it.
 * @property {string[]} legal That agent's moves. There are none once the game has ended.
 * @property {(move: string) => RopePosition} successor The position after that agent's move, as a new object.
 * @property {() => number} evaluate A guess at how good this position is for you. Question 9 does not have it.
 */

/**
 * @param {FullView} view
 * @param {FullMaze} maze
 * @returns {Record<string, number>} A finite value for each move that you would consider. The largest is played.
 */
export function reflex(view, maze) {
  throw new Error("Not written yet");
}

/**
 * @param {FullView} view
 * @param {FullMaze} maze
 * @returns {number} A finite number, which is higher for a position that is better for you.
 */
export function evaluateWithPellets(view, maze) {
  throw new Error("Not written yet");
}

/**
 * @param {RopePosition} position
 * @param {number} budget How often you may call successor, in all.
 * @returns {[string, number][]} A [best move, value] for each depth that you finish, from 1 round up.
 */
export function deepen(position, budget) {
  throw new Error("Not written yet");
}

/**
 * @param {RopePosition} position
 * @param {number} simulations
 * @param {() => number} random Gives a number from 0 up to 1.
 * @returns {Record<string, number>} The visits of each first move.
 */
export function monteCarlo(position, simulations, random) {
  throw new Error("Not written yet");
}
