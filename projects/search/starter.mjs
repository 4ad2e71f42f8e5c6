// Search. The handout explains each question. The typedefs describe what you are given, for you and your editor.

/**
 * @typedef {object} Problem Something to search.
 * @property {any} start The first state.
 * @property {(state: any) => boolean} isGoal Whether a search may stop at this state.
 * @property {(state: any) => [string, any, number][]} successors A [move, next state, cost] for each step from a state.
 */

/**
 * @typedef {object} DotsMaze A maze in which every dot must be eaten. A tile is a number.
 * @property {number} start The player's tile.
 * @property {number[]} dots The tiles of all the dots.
 * @property {(tile: number) => [string, number][]} neighbors A [move, next tile] for each step from a tile.
 * @property {(a: number, b: number) => number} distance The fewest moves between two tiles.
 */

/**
 * @param {Problem} problem
 * @returns {string[] | null} Any moves that lead to a goal, or null if there is no way.
 */
export function depthFirst(problem) {
  throw new Error("Not written yet");
}

/**
 * @param {Problem} problem
 * @returns {string[] | null} The fewest moves that lead to a goal, or null.
 */
export function breadthFirst(problem) {
  throw new Error("Not written yet");
}

/**
 * The mazes are small, so a sorted array will do for a priority queue.
 * @param {Problem} problem
 * @returns {string[] | null} The cheapest moves that lead to a goal, or null.
 */
export function uniformCost(problem) {
  throw new Error("Not written yet");
}

/**
 * @param {Problem} problem
 * @param {(state: any) => number} heuristic Guesses the cost from a state to a goal.
 * @returns {string[] | null} The cheapest moves that lead to a goal, or null.
 */
export function aStar(problem, heuristic) {
  throw new Error("Not written yet");
}

/**
 * @param {DotsMaze} maze
 * @returns {Problem} A problem of your own. Two states are the same if their JSON is.
 */
export function allDotsProblem(maze) {
  throw new Error("Not written yet");
}

/**
 * @param {number} tile
 * @param {number[]} dots The dots that are left. There may be none.
 * @param {DotsMaze} maze
 * @returns {number} A guess at the moves that it takes to eat them.
 */
export function dotsHeuristic(tile, dots, maze) {
  throw new Error("Not written yet");
}

// ---------- Part 2 ----------

/**
 * @typedef {object} CornersMaze A room whose four corners must all be visited. A tile is a number.
 * @property {number} start The player's tile, which may be a corner.
 * @property {number[]} corners The tiles of the four corners.
 * @property {(tile: number) => [string, number, number][]} steps A [move, next tile, cost] for each step from a tile.
 * @property {(tile: number) => [number, number]} place The column and the row of a tile.
 */

/**
 * @typedef {object} Ghost What ghostMove is told of a ghost.
 * @property {string} name Either "blinky" or "pinky".
 * @property {number} tile Where it stands.
 * @property {string | null} heading Its last move, or null before its first.
 */

/**
 * @typedef {object} Player What ghostMove is told of the player.
 * @property {number} tile Where the player stands.
 * @property {string} heading The way that the player faces.
 */

/**
 * @typedef {object} Puzzle An Outwit puzzle at its start.
 * @property {number} start The player's tile.
 * @property {[string, number][]} ghosts The name and the tile of each ghost.
 * @property {number[]} dots The tiles of the dots.
 * @property {number[]} pellets The tiles of the pellets.
 * @property {(tile: number) => [string, number][]} neighbors A [move, next tile] for each step. "stop" is not one.
 * @property {(tile: number) => [number, number]} place The column and the row of a tile.
 */

/**
 * @typedef {object} LargeMaze A maze with too many dots for an exact search.
 * @property {number} start The player's tile.
 * @property {number[]} dots The tiles of the dots.
 * @property {(tile: number) => [string, number][]} neighbors A [move, next tile] for each step from a tile.
 */

/**
 * Two of your states are the same if their JSON is.
 * @param {CornersMaze} maze
 * @returns {object} An object with start, isGoal(state) and successors(state), and for question 8 heuristic(state).
 */
export function cornersProblem(maze) {
  throw new Error("Not written yet");
}

/**
 * @param {Ghost} ghost
 * @param {Player} player
 * @param {boolean} isScared
 * @param {Puzzle} puzzle
 * @returns {string} The move that the ghost makes: "up", "left", "down" or "right".
 */
export function ghostMove(ghost, player, isScared, puzzle) {
  throw new Error("Not written yet");
}

/**
 * A Set tells objects apart even if they hold the same, so keep the JSON of the states that you have seen.
 * @param {Puzzle} puzzle
 * @returns {string[] | null} The fewest moves that win, of which some may be "stop", or null if there is no way.
 */
export function solvePuzzle(puzzle) {
  throw new Error("Not written yet");
}

/**
 * @param {LargeMaze} maze
 * @returns {number[]} The tiles of the dots, each once, in an order that makes a short route from the start.
 */
export function planRoute(maze) {
  throw new Error("Not written yet");
}
