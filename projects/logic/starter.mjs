// Logic. The handout explains each question.

/** @typedef {string | any[]} Sentence A symbol such as "blinky", or a list such as ["implies", "blinky", ["not", "pinky"]]. */
/** @typedef {number[]} Clause Literals, of which one at least must be true. 3 is variable 3, and -3 its negation. */
/** @typedef {number} Cell Cells are numbered from 1, in reading order. */

/**
 * Question 1. Whether the sentence holds in the model, which gives each symbol a value.
 * @param {Sentence} sentence
 * @param {Record<string, boolean>} model
 * @returns {boolean}
 */
export function isTrue(sentence, model) {
  throw new Error("Not written yet");
}

/**
 * Question 2. Whether the query holds in every model in which all the knowledge holds.
 * @param {Sentence[]} knowledge
 * @param {Sentence} query
 * @returns {boolean}
 */
export function entails(knowledge, query) {
  throw new Error("Not written yet");
}

/**
 * Question 3. Clauses that hold just when `count` or more of the literals are true.
 * @param {number} count
 * @param {number[]} literals
 * @returns {Clause[]}
 */
export function atLeast(count, literals) {
  throw new Error("Not written yet");
}

/**
 * Question 3. Clauses that hold just when `count` or fewer of the literals are true.
 * @param {number} count
 * @param {number[]} literals
 * @returns {Clause[]}
 */
export function atMost(count, literals) {
  throw new Error("Not written yet");
}

/**
 * Question 3. Clauses that hold just when one of the literals is true, and no more.
 * @param {number[]} literals
 * @returns {Clause[]}
 */
export function exactlyOne(literals) {
  throw new Error("Not written yet");
}

/**
 * Question 4. The literals that are true in some model of the clauses, or null if there is no way.
 * @param {Clause[]} clauses
 * @returns {number[] | null}
 */
export function satisfy(clauses) {
  throw new Error("Not written yet");
}

/**
 * Question 5. An answer as in question 4, and the path of each guess, such as [[2], [2, 5], [2, -5], [-2]].
 * @param {Clause[]} clauses
 * @returns {[number[] | null, number[][]]}
 */
export function traceSatisfy(clauses) {
  throw new Error("Not written yet");
}

/**
 * A board of Ghost Buster. A cell's number is also the variable for a ghost on that cell.
 * @typedef {object} Board
 * @property {Cell[]} cells Every cell.
 * @property {number} ghosts How many ghosts hide, each on a different cell.
 * @property {(a: Cell, b: Cell) => number} distance The steps from one cell to another.
 */

/**
 * What an exact sensor said about the nearest ghost.
 * @typedef {object} Reading
 * @property {Cell} cell Where the reading was taken.
 * @property {string} color "red" for a distance of 0, "orange" for 1 or 2, "yellow" for 3 or 4, and "green" for more.
 */

/**
 * Question 6. Clauses whose models are the ways to hide the ghosts that fit the readings.
 * @param {Board} board
 * @param {Reading[]} readings
 * @returns {Clause[]}
 */
export function busterClauses(board, readings) {
  throw new Error("Not written yet");
}

/**
 * Question 6. The cells that must hold a ghost, and those that cannot.
 * `canBe(literal)` tells whether some model makes that literal true.
 * @param {Cell[]} cells
 * @param {(literal: number) => boolean} canBe
 * @returns {[Cell[], Cell[]]}
 */
export function sortCells(cells, canBe) {
  throw new Error("Not written yet");
}

// ---------- Part 2 ----------

/**
 * A constraint on where two ghosts stand. Ghosts are numbered from 0.
 * @typedef {object} Rule
 * @property {number} first One ghost.
 * @property {number} second The other ghost.
 * @property {[Cell, Cell][]} pairs Every way in which they may stand: the first one's cell, and then the second one's.
 */

/**
 * Question 7. Each ghost's cells once the domains are arc consistent, or null if a ghost has none left.
 * @param {Cell[][]} domains
 * @param {Rule[]} rules
 * @returns {Cell[][] | null}
 */
export function makeConsistent(domains, rules) {
  throw new Error("Not written yet");
}

/**
 * Question 8. A cell for each ghost or null, and the path of each guess, such as [[[2, 3]], [[2, 3], [0, 1]]].
 * @param {Cell[][]} domains
 * @param {Rule[]} rules
 * @returns {[Cell[] | null, [number, Cell][][]]}
 */
export function placeGhosts(domains, rules) {
  throw new Error("Not written yet");
}

/**
 * A maze that you know.
 * @typedef {object} Maze
 * @property {Cell[]} cells The cells that are floor.
 * @property {(cell: Cell) => [string, Cell][]} exits The moves that can be made on a cell, "stop" too, each with the cell that it leads to.
 */

export const MOVES = ["up", "down", "left", "right", "stop"];

/**
 * The variable that says that you are on this cell at this time. Leave it as it is.
 * @param {Cell} cell
 * @param {number} time
 * @returns {number}
 */
export function at(cell, time) {
  return 100 * time + cell;
}

/**
 * The variable that says that you make this move between this time and the next. Leave it as it is.
 * @param {string} move
 * @param {number} time
 * @returns {number}
 */
export function go(move, time) {
  return 100 * time + 91 + MOVES.indexOf(move);
}

/**
 * Question 9. Clauses whose models are the safe routes. The ghost is on `patrol[time]` at each time.
 * @param {Maze} maze
 * @param {Cell} start
 * @param {Cell} goal
 * @param {Cell[]} patrol
 * @returns {Clause[]}
 */
export function routeClauses(maze, start, goal, patrol) {
  throw new Error("Not written yet");
}

/**
 * Question 10. Clauses whose models are the walks that fit. You felt `walls[time]`, then made `moves[time]`.
 * @param {Maze} maze
 * @param {string[][]} walls
 * @param {string[]} moves
 * @returns {Clause[]}
 */
export function positionClauses(maze, walls, moves) {
  throw new Error("Not written yet");
}

/**
 * A rectangle with wall all around it. A cell's number is also the variable for a wall on that cell.
 * @typedef {object} Room
 * @property {Cell[]} cells Every cell, whether floor or wall.
 * @property {(cell: Cell) => Cell[]} neighbors The cells of the room that share a side with this one.
 */

/**
 * What you felt on one cell of your walk.
 * @typedef {object} Visit
 * @property {Cell} cell Where you stood.
 * @property {number} walls How many of its four sides are walls. The edge of the room counts.
 */

/**
 * Question 11. Clauses whose models are the maps that fit the visits.
 * @param {Room} room
 * @param {Visit[]} visits
 * @returns {Clause[]}
 */
export function mapClauses(room, visits) {
  throw new Error("Not written yet");
}
