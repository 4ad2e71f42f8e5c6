/**
 * Plays games of Classroom, the turn-based maze chase, with moves that a student's function chooses, for the questions
 * of the Games programming project that are marked by results. The games of one test case advance together, so that one
 * request to the student's code serves a turn of them all.
 */
import { directionOf } from "../../../core/directions.ts";
import { DOT, neighbor, PELLET } from "../../../core/maze.ts";
import { Random } from "../../../core/random.ts";
import { pointOf, type Tile } from "../../../core/tiles.ts";
import { foodAt } from "../../../games/chase/eaten.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { classroom } from "../../../games/classroom/index.ts";
import type { ClassroomOptions, ClassroomState } from "../../../games/classroom/state.ts";
import { indexOfLargest, sum } from "../../../inference/distribution.ts";
import { buildMaze } from "../../../maze/build.ts";
import { boardRows } from "../board.ts";
import { Grid, shuffled, times, withCharacter } from "../grids.ts";
import type { MazeFrame, Picture, TileMark } from "../pictures.ts";
import type { Ask, Judgment, MazeCase, WrongAnswer } from "../question.ts";
import { type PlayedGame, Recording } from "../recording.ts";

const MAX_TURNS_IN_PICTURE = 30;

/** A test case: a maze as rows of text, and how many games to play on it. */
export interface PlayCase extends MazeCase {
  readonly games: number;
}

export interface PlayRules {
  readonly options: ClassroomOptions;
  /** A game that lasts longer is left unfinished. */
  readonly maxTurns: number;
  /** Each game has this many dots scattered over the maze. Without this, there is one game, on the maze as it is. */
  readonly dots?: number;
}

export type MoveValues = Partial<Record<Move, number>>;

/** What one turn of one game asks of the student's function. */
export interface TurnQuery {
  /** The positions to call the function on, as `viewOf` makes them. */
  readonly views: readonly object[];
  /**
   * Turns the function's answers for the views into the value of each move. A failure's `calls` are indexes into the
   * views.
   */
  read(answers: readonly unknown[]): { readonly values: MoveValues } | { readonly failure: WrongAnswer };
}

/** How a question turns a student's function into values of moves. */
export interface StudentPlayer {
  /** The name of the student's function, which takes a view and the maze. */
  readonly name: string;
  queryFor(state: ClassroomState, tiles: readonly Tile[]): TurnQuery;
}

/** A view is a position as the student's function is given it. `tiles` lists the maze's floor. */
export function viewOf({ maze, eaten, status, score, player, ghosts }: ClassroomState, tiles: readonly Tile[]): object {
  return {
    status,
    score,
    player,
    ghosts: ghosts.map(({ tile }) => tile),
    scared: ghosts.map(({ scaredMoves }) => scaredMoves),
    dots: tiles.filter((tile) => foodAt(maze, eaten, tile) === DOT),
    pellets: tiles.filter((tile) => foodAt(maze, eaten, tile) === PELLET),
  };
}

/**
 * Splits the games into two cases. One game alone comes first, so that if the student's function throws, the script
 * that repeats the failing calls for debugging is short.
 */
export function playCases(rows: readonly string[], games: number, random: Random): PlayCase[] {
  // Every maze case has `steps`, its length, which these games do not use.
  return [1, games - 1].map((count) => ({ rows, steps: 0, seed: random.below(2 ** 31), games: count }));
}

class StudentGame {
  readonly recording: Recording<ClassroomState, Move, ClassroomOptions>;
  /** The state before each turn, with the values that chose its move. */
  private readonly turns: { readonly state: ClassroomState; readonly values: MoveValues; readonly move: Move }[] = [];

  constructor(rows: readonly string[], options: ClassroomOptions, seed: number) {
    this.recording = new Recording(classroom, { maze: buildMaze(rows), options, seed });
  }

  get state(): ClassroomState {
    return this.recording.state;
  }

  /** Takes the move with the largest value, and of several the first. */
  play(values: MoveValues): void {
    const { state } = this;
    const moves = classroom.legalActions(state).filter((move) => move in values);
    const move = moves[indexOfLargest(moves.map((each) => values[each] as number))];
    const tiles = moves.map((each) => ({ ...pointOf(state.maze, tileAfter(state, each)), value: values[each] }));
    this.turns.push({ state: classroom.clone(state), values, move });
    // The replay shows the values, and paints each on the tile that its move leads to.
    this.recording.play(move, { values, paint: { tiles } });
  }

  picture(): Picture {
    const frames = this.turns.slice(-MAX_TURNS_IN_PICTURE).map(({ state, values, move }) => {
      const entries = Object.entries(values) as [Move, number][];
      const marks = entries.map(([each, value]): TileMark => {
        const text = `${Number(value.toFixed(Math.abs(value) < 100 ? 1 : 0))}`;
        // "lamp" is the highlight color and "cool" the neutral one. `strength` is the color's intensity, from 0 to 1.
        return { tile: tileAfter(state, each), tint: each === move ? "lamp" : "cool", strength: 0.7, text };
      });
      return frameOf(state, `On turn ${state.tick + 1}, ${move} has the largest value.`, marks);
    });
    const endings: Record<string, string> = { won: "You win", lost: "You are caught" };
    const ending = endings[this.state.status] ?? "The time is up";
    frames.push(frameOf(this.state, `${ending}, with a score of ${this.state.score}.`, []));
    const legend = "The last turns of a game. A number is the value of the move to that tile.";
    return { kind: "maze", rows: [...this.state.maze.rows], frames, legend };
  }
}

function tileAfter({ maze, player }: ClassroomState, move: Move): Tile {
  return move === "stop" ? player : neighbor(maze, player, directionOf(move));
}

function frameOf(state: ClassroomState, caption: string, marks: TileMark[]): MazeFrame {
  const ghosts = state.ghosts.map(({ tile }) => ({ tile, character: "G" }));
  const scared = state.ghosts.filter(({ scaredMoves }) => scaredMoves > 0).length;
  const title = scared > 0 ? `Scared ghosts: ${scared}` : "";
  return { caption, boards: [{ title, marks, rows: boardRows(state, ghosts) }] };
}

function startGames({ rows, seed, games }: PlayCase, { options, dots }: PlayRules, grid: Grid): StudentGame[] {
  if (dots === undefined) return [new StudentGame(rows, options, seed)];
  // A seed has a separate stream of random numbers for each purpose, such as making mazes.
  const random = Random.seeded(seed, "maze");
  return times(games, () => {
    const tiles = shuffled(grid.tilesWith(" "), random).slice(0, dots);
    const dotted = tiles.reduce((drawn, tile) => withCharacter(drawn, tile, "."), rows);
    return new StudentGame(dotted, options, random.below(2 ** 31));
  });
}

/**
 * Plays a case's games. The judgment's tally, which earns partial credit, is [games won, games unfinished, sum of the
 * scores].
 */
export async function playGames(
  example: PlayCase,
  rules: PlayRules,
  player: StudentPlayer,
  ask: Ask,
  progress: (share: number) => void,
): Promise<Judgment> {
  const grid = new Grid(example.rows);
  // The tables become the functions `neighbors(tile)` and `distance(from, to)` for the student.
  const maze = { tiles: grid.tiles, ...grid.tables() };
  const studentGames = startGames(example, rules, grid);

  for (let turn = 0; turn < rules.maxTurns; turn++) {
    const running = studentGames.filter(({ state }) => state.status === "playing");
    if (running.length === 0) break;
    progress(1 - running.length / studentGames.length);
    const queries = running.map(({ state }) => player.queryFor(state, grid.tiles));
    const calls = queries.flatMap(({ views }) => views.map((view) => [view]));
    // The maze is the last argument of every call. It is sent once, and the student's process keeps it.
    const mazeArgument = turn === 0 ? { common: [maze] } : { keepsCommon: true };
    // `ask` calls the student's function `name` once for each list of arguments in `calls`.
    const { values } = await ask({ name: player.name, calls, ...mazeArgument });
    let offset = 0;
    for (const [index, { views, read }] of queries.entries()) {
      const reading = read(values.slice(offset, offset + views.length));
      if ("failure" in reading) {
        const { failure } = reading;
        return { failure: { ...failure, calls: failure.calls?.map((call) => offset + call) } };
      }
      running[index].play(reading.values);
      offset += views.length;
    }
  }

  const won = studentGames.filter(({ state }) => state.status === "won");
  const unfinished = studentGames.filter(({ state }) => state.status === "playing");
  const lost = studentGames.filter(({ state }) => state.status === "lost");
  const typical = (unfinished.length > lost.length ? unfinished[0] : lost[0]) ?? won[0];
  const others = studentGames.filter((game) => game !== typical);
  // The checker shows a case's last game when the message is about that case.
  const games: PlayedGame[] = [...others, typical].map(({ recording }) => recording);
  const scores = studentGames.map(({ state }) => state.score);
  return { tally: [won.length, unfinished.length, sum(scores)], games, picture: () => typical.picture() };
}

/**
 * Tells the student the commoner way in which games were not won, from the tallies of `playGames`. `about` picks a case
 * that shows it.
 */
export function commonestLoss(
  tallies: readonly (readonly number[])[],
  games: number,
): { readonly sentence: string; readonly about?: { readonly index: number; readonly title: string } } {
  const unfinished = sum(tallies.map(([, unfinishedGames]) => unfinishedGames));
  const caught = games - unfinished - sum(tallies.map(([wins]) => wins));
  if (unfinished > caught) {
    const index = indexOfLargest(tallies.map(([, unfinishedGames]) => unfinishedGames));
    const sentence = `You often stall: ${unfinished} games ran out of turns.`;
    return { sentence, about: { index, title: "A game in which you stall" } };
  }
  // Either each case is one game, or the last holds nearly all of them.
  const isOneGameEach = tallies.length === games;
  const index = isOneGameEach
    ? tallies.findIndex(([wins, unfinishedGames]) => wins + unfinishedGames === 0)
    : tallies.length - 1;
  return { sentence: `You are caught in ${caught} games.`, about: { index, title: "A game in which you are caught" } };
}
