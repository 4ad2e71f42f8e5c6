/**
 * The fixed series of puzzles in Outwit, a turn-based game in which the player eats every dot while ghosts chase by
 * known rules. Blinky, Pinky, Inky and Clyde are the four ghosts. Each chapter opens with a tiny puzzle. Players'
 * progress is stored by a puzzle's name, so a name must always mean the same puzzle.
 */

export interface Puzzle {
  /** The name as it is in a URL, such as first-steps. */
  readonly name: string;
  readonly title: string;
  /** The fewest turns in which the puzzle can be won. */
  readonly par: number;
  /** The maze: # is a wall, P the player, . a dot, o a pellet, and 1 to 4 are Blinky, Pinky, Inky and Clyde. */
  readonly rows: readonly string[];
}

export interface Chapter {
  readonly title: string;
  /** The sentence that tells the player what the chapter teaches. */
  readonly idea: string;
  readonly puzzles: readonly Puzzle[];
}

/** In `inside`, the rows are separated by slashes, and the wall around them is left out. */
function puzzle(title: string, par: number, inside: string): Puzzle {
  const rows = inside.split("/").map((row) => `#${row}#`);
  const edge = "#".repeat(rows[0].length);
  return { name: title.toLowerCase().replaceAll(" ", "-"), title, par, rows: [edge, ...rows, edge] };
}

export const CHAPTERS: readonly Chapter[] = [
  {
    title: "Blinky",
    idea: "Eat every dot. Blinky comes straight at you, but he never turns back.",
    puzzles: [
      puzzle("First Steps", 6, "    ./## #1/    P"),
      puzzle("The Long Way", 10, "     / # # /P#   /1# # /.    "),
      puzzle("Lap of Honor", 13, "P    / ### / ..# /1# # /     "),
      puzzle("Tag", 15, "   P / # ##/ #.. / ###1/     "),
      puzzle("Two Islands", 15, ".  . 1 /## #P##/       / # ### /       "),
      puzzle("Down the Stairs", 22, "P .  /#### /  .  / ### /     /1# # /   #."),
      puzzle("Twins", 24, "   .   / # ### /.#   # / ### # /     # / # #P# /  1 1  "),
      puzzle("Encore", 32, "1.     / ###P##/     # / ##### / . #   / # #1# /     # "),
    ],
  },
  {
    title: "Pinky",
    idea: "Pinky aims four tiles ahead of the way that you face.",
    puzzles: [
      puzzle("About Face", 4, "2    /.# # / P   "),
      puzzle("Head Start", 8, "     /## # / 2 # / # ##/.   P"),
      puzzle("Dead End", 13, ".#   / # # /   # /## # /2.P# "),
      puzzle("Stand Still", 13, "  .  / ### /   2 /####./  P  "),
      puzzle("Three Aisles", 18, " #. 2P / ##### /  .    / ##### /       "),
      puzzle("Up and Over", 20, ".  #./ # # / # # / ### /P   ./ # ##/2#   "),
      puzzle("Merry-Go-Round", 26, " #     / ### # /.  . # /2# ####/ #     /#### # / 1  P  "),
      puzzle("Double Act", 29, "    .  / # ####/1P #   / # # # /.#     / # #2# /     # "),
    ],
  },
  {
    title: "Clyde",
    idea: "Clyde chases you from afar, but up close he runs for the bottom left.",
    puzzles: [
      puzzle("Stage Fright", 6, "       /## #4# /  P .  "),
      puzzle("Hold Your Ground", 9, "     / ### /  P4./ ### /     "),
      puzzle("Cold Feet", 10, "P    / # # /  .4 /.# ##/ #   "),
      puzzle("Wallflower", 16, "     / # ##/   #4/ #P# /.#  ."),
      puzzle("Three Columns", 18, " # P # / # # # /.# 4   /.# #.# /   #   "),
      puzzle("Odd Couple", 21, "4    / ### /   # / #.# / #   /P# #1/.    "),
      puzzle("Shy and Sly", 23, "       / ### #4/       / #P####/ #2    / # #.# /.      "),
      puzzle("Last Corner", 28, "      ./1# ####/.#     / # # # /       / ### # /P#  4  "),
    ],
  },
  {
    title: "Inky",
    idea: "Inky aims at the far side of you from Blinky.",
    puzzles: [
      puzzle("Sidekick", 7, "  .1 / #3# / P   "),
      puzzle("Crossed Wires", 10, "3.  1/## #P/     / # # /     "),
      puzzle("Pincer", 12, "     / ###1/   P / # #./ #  3"),
      puzzle("Mirror Image", 16, "   . /##P# /   1 / #.# /3# # "),
      puzzle("Feint", 18, "   P   / ### ##/   # 1 / # #.#./3      "),
      puzzle("Second Fiddle", 18, " 3   /#### /.    /## # /     /##P# / 1.  "),
      puzzle("Ring Road", 24, " #     / # #.# /      3/ #.#.# /   #  1/ # # #P/       "),
      puzzle("Long Division", 32, " #     / # # #1/  3#   / ##### /. P    /##2# ##/.      "),
    ],
  },
  {
    title: "Pellets",
    idea: "A pellet scares the ghosts for six turns, and one that you touch is gone.",
    puzzles: [
      puzzle("Turning Tables", 5, "   #1/ #P# / o  ."),
      puzzle("Keep It Handy", 10, " o # / # # /  P# /##1# /.    "),
      puzzle("Snack Break", 11, "2 .  /P# # / #.  / # ##/o#   "),
      puzzle("Six Turns", 16, " # 2 / # # /o# .1/ ###P/     "),
      puzzle("Far Corner", 19, ".#  2  / ### ##/   . #o/ ### # /1P     "),
      puzzle("Bodyguard", 20, "  1 ./o# # / # # /##.# / #   / # ##/4P   "),
      puzzle("Last Resort", 25, "       /.### #1/      P/## # ##/ #    o/ #.# # /  3#   "),
      puzzle("Saved for Later", 29, "o#  .  / # ### /   2   / ### #1/ .    P"),
    ],
  },
  {
    title: "All four",
    idea: "You know them all now, and waiting a turn is a move too.",
    puzzles: [
      puzzle("Full House", 7, ".3P  / # # /1    / # # / 2  4"),
      puzzle("Crowd Scene", 10, "    4P / # # # /   # 2 /1#.# # / 3     "),
      puzzle("Chorus Line", 13, "    3  / #4# # /.  #   /## #P# /   12# "),
      puzzle("Standing Room", 16, " #1  /.# #P/  . 3/ # # / 42# "),
      puzzle("Rush Hour", 16, "       / #.###1/     4 / #P#.##/     32"),
      puzzle("Understudies", 22, "     / # # /   # /## # /P .  /4# #2/.# 31"),
      puzzle("Showstopper", 23, "3 2   4/ #o# # /   1.# / ###P# /       / # # # / . #   "),
      puzzle("Curtain Call", 26, "P .1.  /.######/    2  / ### # /     # / #4# # / #3  # "),
    ],
  },
];

export const CAMPAIGN: readonly Puzzle[] = CHAPTERS.flatMap(({ puzzles }) => puzzles);

export function findPuzzle(name: string): Puzzle | undefined {
  return CAMPAIGN.find((each) => each.name === name.toLowerCase());
}

/** Three stars for par, two for up to one and a half times par, and one for any other win. */
export function starsFor(turns: number, par: number): number {
  if (turns <= par) return 3;
  return turns <= 1.5 * par ? 2 : 1;
}
