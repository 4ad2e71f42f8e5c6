// Neural networks. The handout explains each question. Where it writes a pair as (a, b), use the array [a, b].

/** @typedef {number[]} Vector Features or weights. The first feature is always 1. */
/** @typedef {[Vector, number]} Example The features, and the label: 1 or -1. */
/** @typedef {[string[], string]} KnownGhost The turns that a ghost took, and its personality. */

/**
 * Question 1. A weight for each feature, such that label × score > 0 for every example.
 * @param {Example[]} examples
 * @returns {number[]}
 */
export function perceptron(examples) {
  throw new Error("Not written yet");
}

/**
 * Question 2. The smoothed chance of each kind of turn.
 * @param {string[]} turns
 * @param {string[]} kinds
 * @param {number} smoothing
 * @returns {Record<string, number>}
 */
export function turnChances(turns, kinds, smoothing) {
  throw new Error("Not written yet");
}

/**
 * Question 3. The chance of each personality in the examples, for a stranger that took these turns.
 * @param {string[]} turns
 * @param {KnownGhost[]} examples
 * @param {string[]} kinds
 * @param {number} smoothing
 * @returns {Record<string, number>}
 */
export function naiveBayes(turns, examples, kinds, smoothing) {
  throw new Error("Not written yet");
}

/**
 * Question 4. The mean loss of the examples.
 * @param {Vector} weights
 * @param {Example[]} examples
 * @returns {number}
 */
export function logLoss(weights, examples) {
  throw new Error("Not written yet");
}

/**
 * Question 4. The slope of the mean loss with respect to each weight.
 * @param {Vector} weights
 * @param {Example[]} examples
 * @returns {number[]}
 */
export function lossGradient(weights, examples) {
  throw new Error("Not written yet");
}

/**
 * Question 5. The weights at the start, which are all 0, and after each step.
 * @param {Example[]} examples
 * @param {number} rate
 * @param {number} steps
 * @returns {number[][]}
 */
export function descend(examples, rate, steps) {
  throw new Error("Not written yet");
}

/**
 * Question 6. The best decay, and the training loss and held-out loss of each decay.
 * @param {Example[]} training
 * @param {Example[]} heldOut
 * @param {number[]} decays
 * @param {number} rate
 * @param {number} steps
 * @returns {[number, [number, number][]]}
 */
export function chooseDecay(training, heldOut, decays, rate, steps) {
  throw new Error("Not written yet");
}

// ---------- Part 2 ----------

/** @typedef {[string, number, number?]} GraphNode One of ["input", value], ["add", a, b], ["multiply", a, b], ["tanh", a] or ["relu", a]. */
/** @typedef {[number[][], number[]]} Network A row of weights for each hidden unit, and the output's weights, of which the first is its bias. */
/** @typedef {number[][]} Options The features of each move that can be made. */
/** @typedef {[Options, number]} Decision The options, and the place of the one that the expert chose. */
/** @typedef {number[][]} Preferences A row for each state, with a number for each action. */
/** @typedef {[number, number, number]} Step A state, the place of the action that was taken there, and the reward. */

/**
 * @typedef {object} World A tiny maze that you can only get to know by playing.
 * @property {number[]} states All the states, which are the numbers from 0.
 * @property {string[]} actions All the actions. Each can be tried in every state.
 * @property {() => number} reset Starts an episode, and returns its first state.
 * @property {(action: string) => [number, number, boolean]} step Takes an action, and returns [nextState, reward, done]. Once done is true, you must reset.
 */

/**
 * Question 7. The value of every node.
 * @param {GraphNode[]} nodes
 * @returns {number[]}
 */
export function nodeValues(nodes) {
  throw new Error("Not written yet");
}

/**
 * Question 7. The slope of the last node with respect to each input node, from a nudge up and a nudge down.
 * @param {GraphNode[]} nodes
 * @param {number} nudge
 * @returns {number[]}
 */
export function measureSlopes(nodes, nudge) {
  throw new Error("Not written yet");
}

/**
 * Question 8. The slope of the last node with respect to every node.
 * @param {GraphNode[]} nodes
 * @returns {number[]}
 */
export function backpropagate(nodes) {
  throw new Error("Not written yet");
}

/**
 * Question 9. The network's score, which is positive if it expects the label 1.
 * @param {Network} network
 * @param {number[]} features
 * @returns {number}
 */
export function networkScore(network, features) {
  throw new Error("Not written yet");
}

/**
 * Question 9. The slope of this example's loss with respect to each weight, in the shape of the network.
 * @param {Network} network
 * @param {number[]} features
 * @param {number} label
 * @returns {Network}
 */
export function networkGradient(network, features, label) {
  throw new Error("Not written yet");
}

/**
 * Question 10. Snapshots of a network as it trains. The last one is marked.
 * @param {Example[]} examples
 * @param {() => number} random
 * @returns {Network[]}
 */
export function trainNetwork(examples, random) {
  throw new Error("Not written yet");
}

/**
 * Question 11. The softmax of the options' scores.
 * @param {number[]} weights
 * @param {Options} options
 * @returns {number[]}
 */
export function moveChances(weights, options) {
  throw new Error("Not written yet");
}

/**
 * Question 11. The gradient of the logarithm of the chosen option's chance.
 * @param {number[]} weights
 * @param {Options} options
 * @param {number} chosen
 * @returns {number[]}
 */
export function choiceGradient(weights, options, chosen) {
  throw new Error("Not written yet");
}

/**
 * Question 12. Snapshots of the weights as they train. The last one plays.
 * @param {Decision[]} decisions
 * @returns {number[][]}
 */
export function imitate(decisions) {
  throw new Error("Not written yet");
}

/**
 * Question 13. The preferences after learning from one episode.
 * @param {Preferences} preferences
 * @param {Step[]} episode
 * @param {number} discount
 * @param {number} rate
 * @returns {Preferences}
 */
export function reinforce(preferences, episode, discount, rate) {
  throw new Error("Not written yet");
}

/**
 * Question 14. The preferences after playing so many episodes.
 * @param {World} world
 * @param {number} episodes
 * @param {() => number} random
 * @returns {Preferences}
 */
export function learnPolicy(world, episodes, random) {
  throw new Error("Not written yet");
}
