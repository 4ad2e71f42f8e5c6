/**
 * The text and questions of the lesson on minimax, alpha-beta pruning and expectimax. Its first position is from
 * Classroom, a turn-based maze game. The last step is a toy: an interactive figure.
 *
 * A step's question has facts (`given`) and a `figure`. Once the student has answered, `solved` replaces the figure,
 * and the `moral` says what to learn. A `MoveOption` is one of the player's moves, and its `leaves` are the values
 * after each of the ghost's replies.
 */
import { forwardModel } from "../../../bots/forward-model.ts";
import { Random } from "../../../core/random.ts";
import { pointOf } from "../../../core/tiles.ts";
import { classroom } from "../../../games/classroom/index.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { Grid } from "../../projects/grids.ts";
import { listed, mazeFigure, signed } from "../content.ts";
import type { WorkedQuestion } from "../question.ts";
import {
  EXPECTIMAX,
  leafVisitsOf,
  MINIMAX,
  type MoveOption,
  moveValuesOf,
  pruningTable,
  solvedTree,
  TREE_RULE,
  unsolvedTree,
  valuesTable,
} from "../questions/game-tree.ts";
import { BLINKY_LOOK } from "../questions/steering.ts";
import { treeToy } from "../toys/game-tree.ts";
import type { Lesson } from "./lesson.ts";

/** P is the player, G is the ghost, and each dot is food. */
const ROOM = new Grid(["#######", "#.    #", "# ### #", "# P.G #", "#######"]);

/** The score after each of your moves and each of the ghost's replies, by the rules of Classroom. */
function firstRound(): MoveOption[] {
  const state = classroom.start({ maze: ROOM.maze, options: { ghosts: "random", ghostCount: 1 }, seed: 0 });
  // A forward model is a copy of the game in which to try moves. It has its own stream of random numbers, "model".
  const start = forwardModel(classroom, state, Random.seeded(0, "model"));
  return start.legal.map((move) => {
    const moved = start.successor(move);
    return { move, leaves: moved.legal.map((reply) => moved.successor(reply).score) };
  });
}

const roomOptions = firstRound();
const rightMoveIndex = roomOptions.findIndex(({ move }) => move === "right");

const baitQuestion: WorkedQuestion = {
  given: [
    "In Classroom you move, and then the ghost does. A move costs 1, a dot pays 10, and being caught costs 500. This ghost wants your score to be low.",
  ],
  figure: mazeFigure(ROOM.maze, {
    player: { ...pointOf(ROOM.maze, ROOM.maze.player), heading: "right" },
    ghosts: ROOM.tilesWith("G").map((tile) => ({ ...BLINKY_LOOK, ...pointOf(ROOM.maze, tile), heading: "up" })),
    labels: ROOM.tilesWith(".").map((tile) => ({ ...pointOf(ROOM.maze, tile), text: "●" })),
    legend: "● is a dot. The ghost may go left or right.",
  }),
  ask: "What is going right worth, after the ghost’s reply?",
  expected: {
    kind: "choice",
    options: [9, -241, -491].map(signed),
    value: signed(moveValuesOf(roomOptions, MINIMAX)[rightMoveIndex]),
  },
  explanation: [
    `The dot brings your score to 9. The ghost’s two replies then lead to ${listed(roomOptions[rightMoveIndex].leaves.map(signed))}, and it takes the lower.`,
    "This picture is a game tree. Each level is one side’s move, and the positions at the bottom are its leaves.",
  ],
  solved: solvedTree(roomOptions, MINIMAX),
};

const TREE: readonly MoveOption[] = [
  { move: "left", leaves: [7, 11, 9] },
  { move: "up", leaves: [12, 2, 19] },
  { move: "right", leaves: [5, 3, 16] },
];
const WITH_PRUNING = true;
const leavesEvaluatedWithPruning = leafVisitsOf(TREE, WITH_PRUNING).length;

export const gamesLesson: Lesson = {
  // `teaser` and `cover` are the lesson's line and picture in the list of lessons.
  teaser: "A plan is not enough when someone else moves too. What will they do about it?",
  cover: unsolvedTree(TREE, MINIMAX),
  steps: [
    {
      title: "The bait",
      question: baitQuestion,
      moral: "A move is only as good as the ghost’s best reply lets it be. Going left or stopping is worth far more.",
    },
    {
      title: "The best of the worst",
      question: {
        given: [
          "A search seldom sees to the end of a game, so it stops and evaluates: it guesses how good each leaf is for you.",
          "The ghost (▼) takes the lowest value below it, and you (▲) take the highest.",
        ],
        figure: unsolvedTree(TREE, MINIMAX),
        ask: "What is the position at the top worth?",
        expected: { kind: "whole", value: Math.max(...moveValuesOf(TREE, MINIMAX)) },
        explanation: [valuesTable(TREE, MINIMAX)],
        solved: solvedTree(TREE, MINIMAX),
      },
      moral:
        "This is minimax. The 19 is out of reach, as the ghost would never allow it. But no ghost can hold you under 7.",
    },
    {
      title: "What you need not see",
      question: {
        given: [
          "Evaluating takes time. Go through the leaves from left to right, and give up on a move as soon as it cannot beat one that you have already searched.",
        ],
        figure: unsolvedTree(TREE, MINIMAX),
        ask: "How many of the 9 leaves do you evaluate?",
        expected: { kind: "whole", value: leavesEvaluatedWithPruning },
        explanation: [
          pruningTable(TREE),
          "In a deeper tree the ghost skips your moves in the same way. Beta is the least that it can already hold you to.",
        ],
        solved: solvedTree(TREE, MINIMAX, WITH_PRUNING),
      },
      moral: "This is alpha-beta pruning. Whatever the skipped leaves hold, the value at the top is the same.",
    },
    {
      title: "A ghost that rolls dice",
      question: {
        given: [
          TREE_RULE,
          "This ghost does not think at all. It picks each of its three replies with the same chance.",
        ],
        figure: unsolvedTree(TREE, EXPECTIMAX),
        ask: "Which move is best on average?",
        expected: {
          kind: "choice",
          options: TREE.map(({ move }) => move),
          value: TREE[indexOfLargest(moveValuesOf(TREE, EXPECTIMAX))].move,
        },
        explanation: [valuesTable(TREE, EXPECTIMAX)],
        solved: solvedTree(TREE, EXPECTIMAX),
      },
      moral: "This is expectimax. The move that minimax liked least is now the best, so know whom you are playing.",
    },
    {
      title: "Search it yourself",
      given: [
        "Call each cut before it comes. How few leaves does alpha-beta need with the best moves first? Why can expectimax skip none?",
      ],
      // The toy starts with no leaf evaluated (`count`), and with the moves not yet ordered best first.
      toy: treeToy({ seed: 1, search: "Alpha-beta", isOrdered: false, count: 0 }),
    },
  ],
  takeaways: [
    "Minimax takes the highest value on your move, and the lowest on the ghost’s.",
    "Alpha-beta finds the same value with less work, and saves the most when good moves come first.",
    "Against chance, expectimax takes the mean in place of the lowest.",
  ],
  project: { id: "games", tip: "Now write these three searches yourself, and watch your own player in Classroom." },
};
