// Tracking. The handout explains each question. The types here only describe what your functions are given.

/**
 * What the sensor showed, and where.
 * @typedef {object} Reading
 * @property {string} color One of red, orange, yellow and green.
 * @property {number} spot The cell at which the reading was taken.
 */

/**
 * Ghost Buster's color sensor.
 * @typedef {object} Sensor
 * @property {string[]} colors All the colors that it can show.
 * @property {(color: string, spot: number, cell: number) => number} chance The chance of a color, for a ghost on cell.
 */

/**
 * One turn of Hunt: the ghost moves, and then there is a reading.
 * @typedef {object} Turn
 * @property {(state: number) => [number, number][]} moves Where a ghost in this state may go, as [nextState, chance].
 * @property {(state: number) => number} likelihood The chance of the reading, if the ghost has moved to this state.
 */

/**
 * Question 1.
 * @param {number[]} prior
 * @param {Reading[]} readings
 * @param {Sensor} sensor
 * @returns {number[]} Each cell's chance after all the readings.
 */
export function posterior(prior, readings, sensor) {
  throw new Error("Not written yet");
}

/**
 * Question 2.
 * @param {number[]} belief
 * @param {Sensor} sensor
 * @returns {number} The cell at which one more reading leaves the least entropy, on average.
 */
export function bestSpot(belief, sensor) {
  throw new Error("Not written yet");
}

/**
 * Question 3.
 * @param {number[]} belief
 * @param {(state: number) => [number, number][]} moves Lists [nextState, chance].
 * @returns {number[]} The belief one move later.
 */
export function predict(belief, moves) {
  throw new Error("Not written yet");
}

/**
 * Question 4.
 * @param {number[]} prior
 * @param {Turn[]} turns
 * @returns {number[][]} The belief after each turn.
 */
export function exactFilter(prior, turns) {
  throw new Error("Not written yet");
}

/**
 * Questions 5 and 6.
 * @param {number[]} prior
 * @param {Turn[]} turns
 * @param {number} count
 * @param {() => number} random Gives a number from 0 up to, but not including, 1.
 * @returns {number[][]} The crowd after each turn, as a list of `count` states.
 */
export function particleFilter(prior, turns, count, random) {
  throw new Error("Not written yet");
}

// ---------- Part 2 ----------

/** @typedef {Record<string, string | number>} Assignment Each variable's value. */
/** @typedef {[Assignment, number][]} Factor A list of rows. */

/**
 * One variable of a Bayes net.
 * @typedef {object} Variable
 * @property {string} name Such as "ghost2".
 * @property {string[]} parents The names of the variables that it depends on.
 * @property {(...parentValues: (string | number)[]) => [string | number, number][]} chances Lists [value, chance].
 */

/**
 * A personality that the ghost may have.
 * @typedef {object} Suspect
 * @property {string} name Such as "chaser".
 * @property {number} chance How likely this personality is before any reading.
 * @property {Turn[]} turns The turns, with the moves that a ghost of this personality would make.
 */

/**
 * The walls, which never change during a game.
 * @typedef {object} Maze
 * @property {number[]} tiles For each state of a ghost, the tile that it is on. Several states share a tile.
 * @property {(tile: number) => [string, number][]} neighbors The steps from a tile, as [move, nextTile].
 * @property {(a: number, b: number) => number} distance The number of steps on a shortest way between two tiles.
 */

/**
 * What you have just learned about one ghost.
 * @typedef {object} Ghost
 * @property {string} name It stays the same all through a game.
 * @property {Turn | null} turn The turn that has just been played, or null before the first.
 */

/**
 * All that you know when it is your turn in Hunt.
 * @typedef {object} View
 * @property {number} player Your tile.
 * @property {number} busts How many busts you have left.
 * @property {number} lives How many lives you have left.
 * @property {number[]} targets The tiles that you can bust from here.
 * @property {Ghost[]} ghosts The ghosts that are still free.
 */

/**
 * Question 7.
 * @param {Factor} first
 * @param {Factor} second
 * @returns {Factor} Their product.
 */
export function join(first, second) {
  throw new Error("Not written yet");
}

/**
 * Question 8.
 * @param {Factor} factor
 * @param {string} variable
 * @returns {Factor} A factor over the other variables.
 */
export function sumOut(factor, variable) {
  throw new Error("Not written yet");
}

/**
 * Question 9.
 * @param {Factor[]} factors
 * @param {Assignment} evidence
 * @param {string[]} order
 * @returns {Factor[]} The factor that you make for each variable in the order, and then the query's posterior.
 */
export function eliminate(factors, evidence, order) {
  throw new Error("Not written yet");
}

/**
 * Question 10.
 * @param {string[][]} scopes
 * @param {Record<string, number>} sizes How many values each variable has.
 * @param {string} query
 * @param {number} mostRows
 * @returns {string[]} All the variables but the query, in an order in which no join has more than mostRows rows.
 */
export function chooseOrder(scopes, sizes, query, mostRows) {
  throw new Error("Not written yet");
}

/**
 * Question 11.
 * @param {Variable[]} net Parents come before their children.
 * @param {Assignment} evidence
 * @param {number} count
 * @param {() => number} random Gives a number from 0 up to, but not including, 1.
 * @returns {[Assignment, number][]} So many pairs of an assignment and its weight.
 */
export function weightedSamples(net, evidence, count, random) {
  throw new Error("Not written yet");
}

/**
 * Question 12.
 * @param {number[]} prior The belief over the ghost's states.
 * @param {Suspect[]} suspects
 * @returns {number[][]} For each turn, the suspects' chances after it.
 */
export function inferPersonality(prior, suspects) {
  throw new Error("Not written yet");
}

/** Question 13. A player for one game of Hunt. */
export class Hunter {
  /**
   * @param {Maze} maze
   * @param {number[]} prior The belief about each ghost at the start, by state.
   */
  constructor(maze, prior) {
    throw new Error("Not written yet");
  }

  /**
   * @param {View} view
   * @returns {string | number} One of "up", "down", "left", "right" and "wait", or a tile to bust.
   */
  act(view) {
    throw new Error("Not written yet");
  }
}
