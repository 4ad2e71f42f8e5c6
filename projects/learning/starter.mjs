// Learning. The handout explains each question. The types here only describe what your functions are given.

/**
 * A slippery maze, as a Markov decision process.
 * @typedef {object} Mdp
 * @property {number[]} states The numbers from 0: one for each floor tile, in reading order.
 * @property {(state: number) => string[]} actions What can be done in a state. It is empty where the game has ended.
 * @property {(state: number, action: string) => [number, number, number][]} outcomes Lists [nextState, chance, reward].
 */

/**
 * One thing that happened to a learner.
 * @typedef {object} Step
 * @property {number} state Where it was.
 * @property {string} action What it did.
 * @property {number} reward What it got for that.
 * @property {number} nextState Where it ended up.
 */

/**
 * Question 1.
 * @param {Mdp} mdp
 * @param {number} discount
 * @param {number} sweeps
 * @returns {number[]} Each state's value after so many sweeps.
 */
export function valueIteration(mdp, discount, sweeps) {
  throw new Error("Not written yet");
}

/**
 * Question 2.
 * @param {number} state
 * @param {Mdp} mdp
 * @param {number[]} values
 * @param {number} discount
 * @returns {string | null} An action with the largest Q by these values, or null where the game has ended.
 */
export function bestAction(state, mdp, values, discount) {
  throw new Error("Not written yet");
}

/**
 * Question 3.
 * @param {string} wish Such as "near by the pits".
 * @returns {[number, number]} The discount and the noise.
 */
export function settingsFor(wish) {
  throw new Error("Not written yet");
}

/**
 * Question 4.
 * @param {Record<string, number>[]} q By state, then by action. You may change it.
 * @param {Step[]} steps
 * @param {number} rate
 * @param {number} discount
 * @returns {Record<string, number>[]} The table after it has learned from each step in turn.
 */
export function qLearning(q, steps, rate, discount) {
  throw new Error("Not written yet");
}

/**
 * Question 5.
 * @param {Record<string, number>} values By action.
 * @param {number} epsilon
 * @param {() => number} random Gives a number from 0 up to, but not including, 1.
 * @returns {string} Any action with the chance epsilon, and otherwise the best.
 */
export function chooseAction(values, epsilon, random) {
  throw new Error("Not written yet");
}

/**
 * Question 6.
 * @param {Record<string, number>} weights By the feature's name.
 * @param {Record<string, number>} features Those of the move that was made.
 * @param {number} reward
 * @param {Record<string, number>[]} nextMoves The features of each move that can follow it.
 * @param {number} rate
 * @param {number} discount
 * @returns {Record<string, number>} The new weights.
 */
export function updateWeights(weights, features, reward, nextMoves, rate, discount) {
  throw new Error("Not written yet");
}

// ---------- Part 2 ----------

/**
 * A slippery maze that you can only get to know by playing.
 * @typedef {object} World
 * @property {number[]} states All the states, which are the numbers from 0.
 * @property {string[]} actions All the actions. Each can be tried in every state.
 * @property {() => number} reset Starts an episode, and returns its first state.
 * @property {(action: string) => [number, number, boolean]} step Acts, and returns [nextState, reward, done].
 */

/**
 * A moment in a game of Classroom, when it is your turn.
 * @typedef {object} Position
 * @property {number} player Your tile, before the move.
 * @property {number} ghost The ghost's tile. It moves after you.
 * @property {number[]} dots The tiles that still have a dot. There is always at least one.
 */

/**
 * The walls, which never change during a game.
 * @typedef {object} Maze
 * @property {(tile: number) => [string, number][]} neighbors The steps from a tile, as [move, nextTile].
 * @property {(a: number, b: number) => number} distance The number of steps on a shortest way between two tiles.
 */

/**
 * Question 7.
 * @param {Mdp} mdp
 * @param {(string | null)[]} policy An action for each state, and null where the game has ended.
 * @param {number} discount
 * @returns {number[]} Each state's value for a player who follows the policy, to within 0.001.
 */
export function evaluatePolicy(mdp, policy, discount) {
  throw new Error("Not written yet");
}

/**
 * Question 8.
 * @param {Mdp} mdp
 * @param {(string | null)[]} policy
 * @param {number} discount
 * @returns {(string | null)[][]} All the policies on the way from this one to an optimal one.
 */
export function policyIteration(mdp, policy, discount) {
  throw new Error("Not written yet");
}

/**
 * Question 9. Plays exactly so many episodes, and earns as much as it can in the last 100.
 * @param {World} world
 * @param {number} episodes
 * @param {() => number} random Gives a number from 0 up to, but not including, 1.
 */
export function learnByPlaying(world, episodes, random) {
  throw new Error("Not written yet");
}

/**
 * Question 10.
 * @param {Position} position
 * @param {string} move
 * @param {Maze} maze
 * @returns {Record<string, number>} Numbers, under names of your choice, that describe making this move.
 */
export function features(position, move, maze) {
  throw new Error("Not written yet");
}
