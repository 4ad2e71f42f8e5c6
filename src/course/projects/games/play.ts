/**
 * Games of Classroom that are played by a student's values. The games of one case move together, so that one request
 * serves a turn of them all.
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
import { rowsWith } from "../board.ts";
import { Grid, shuffled, times, withSign } from "../grids.ts";
import type { Frame, Mark, Picture } from "../pictures.ts";
import type { Ask, Case, Failure, Judgment } from "../question.ts";
import { type PlayedGame, Recording } from "../recording.ts";

const TURNS_DRAWN = 30;

export interface PlayCase extends Case {
  readonly games: number;
}

export interface Rules {
  readonly options: ClassroomOptions;
  readonly mostTurns: number;
  /** Each game has so many dots scattered over the maze. Without this, there is one game, on the maze as it is. */
  readonly dots?: number;
}

export type MoveValues = Partial<Record<Move, number>>;

/** What one turn of one game asks of the student's function. */
export interface Query {
  readonly views: readonly object[];
  /** The value of each move, from the function's answers for the views. `calls` are indexes into the views. */
  read(answers: readonly unknown[]): { readonly values: MoveValues } | { readonly failure: Failure };
}

export interface Player {
  /** The name of the student's function, which takes a view and the maze. */
  readonly name: string;
  queryFor(state: ClassroomState, tiles: readonly Tile[]): Query;
}

/** `tiles` are those of the maze's floor. */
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

/** One game alone comes first, so that a function that throws gets a short debug script. */
export function playCases(rows: readonly string[], games: number, random: Random): PlayCase[] {
  return [1, games - 1].map((count) => ({ rows, steps: 0, seed: random.below(2 ** 31), games: count }));
}

class Match {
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
    this.recording.play(move, { values, paint: { tiles } });
  }

  picture(): Picture {
    const frames = this.turns.slice(-TURNS_DRAWN).map(({ state, values, move }) => {
      const entries = Object.entries(values) as [Move, number][];
      const marks = entries.map(([each, value]): Mark => {
        const text = `${Number(value.toFixed(Math.abs(value) < 100 ? 1 : 0))}`;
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

function frameOf(state: ClassroomState, caption: string, marks: Mark[]): Frame {
  const ghosts = state.ghosts.map(({ tile }) => ({ tile, sign: "G" }));
  const scared = state.ghosts.filter(({ scaredMoves }) => scaredMoves > 0).length;
  const title = scared > 0 ? `Scared ghosts: ${scared}` : "";
  return { caption, boards: [{ title, marks, rows: rowsWith(state, ghosts) }] };
}

function startMatches({ rows, seed, games }: PlayCase, { options, dots }: Rules, grid: Grid): Match[] {
  if (dots === undefined) return [new Match(rows, options, seed)];
  const random = Random.seeded(seed, "maze");
  return times(games, () => {
    const tiles = shuffled(grid.tilesWith(" "), random).slice(0, dots);
    const dotted = tiles.reduce((drawn, tile) => withSign(drawn, tile, "."), rows);
    return new Match(dotted, options, random.below(2 ** 31));
  });
}

/** The tally is the games won, the games that ran out of turns, and the sum of the scores. */
export async function playGames(
  example: PlayCase,
  rules: Rules,
  player: Player,
  ask: Ask,
  progress: (share: number) => void,
): Promise<Judgment> {
  const grid = new Grid(example.rows);
  const maze = { tiles: grid.tiles, ...grid.tables() };
  const matches = startMatches(example, rules, grid);

  for (let turn = 0; turn < rules.mostTurns; turn++) {
    const running = matches.filter(({ state }) => state.status === "playing");
    if (running.length === 0) break;
    progress(1 - running.length / matches.length);
    const queries = running.map(({ state }) => player.queryFor(state, grid.tiles));
    const calls = queries.flatMap(({ views }) => views.map((view) => [view]));
    const { values } = await ask({
      name: player.name,
      calls,
      ...(turn === 0 ? { common: [maze] } : { keepsCommon: true }),
    });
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

  const won = matches.filter(({ state }) => state.status === "won");
  const stalled = matches.filter(({ state }) => state.status === "playing");
  const lost = matches.filter(({ state }) => state.status === "lost");
  const typical = (stalled.length > lost.length ? stalled[0] : lost[0]) ?? won[0];
  const others = matches.filter((match) => match !== typical);
  // The checker shows a case's last game when the message is about that case.
  const games: PlayedGame[] = [...others, typical].map(({ recording }) => recording);
  const scores = matches.map(({ state }) => state.score);
  return { tally: [won.length, stalled.length, sum(scores)], games, picture: () => typical.picture() };
}

/** The commoner way in which games were not won, and a case that shows it. */
export function troubleIn(
  tallies: readonly (readonly number[])[],
  games: number,
): { readonly words: string; readonly about?: { readonly index: number; readonly title: string } } {
  const stalled = sum(tallies.map(([, stalls]) => stalls));
  const caught = games - stalled - sum(tallies.map(([wins]) => wins));
  if (stalled > caught) {
    const index = indexOfLargest(tallies.map(([, stalls]) => stalls));
    const words = `You often stall: ${stalled} games ran out of turns.`;
    return { words, about: { index, title: "A game in which you stall" } };
  }
  // Either each case is one game, or the last holds nearly all of them.
  const isOneGameEach = tallies.length === games;
  const index = isOneGameEach ? tallies.findIndex(([wins, stalls]) => wins + stalls === 0) : tallies.length - 1;
  return { words: `You are caught in ${caught} games.`, about: { index, title: "A game in which you are caught" } };
}
