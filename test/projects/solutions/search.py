import heapq
from collections import deque, namedtuple
from functools import cache
from itertools import permutations
from types import SimpleNamespace


def depth_first(problem):
    seen = set()

    def visit(state):
        if problem.is_goal(state):
            return []
        seen.add(state)
        for move, after, _ in problem.successors(state):
            if after not in seen and (rest := visit(after)) is not None:
                return [move, *rest]
        return None

    return visit(problem.start)


def breadth_first(problem):
    if problem.is_goal(problem.start):
        return []
    paths, queue = {problem.start: []}, deque([problem.start])
    while queue:
        state = queue.popleft()
        for move, after, _ in reversed(problem.successors(state)):
            if after not in paths:
                paths[after] = [*paths[state], move]
                if problem.is_goal(after):
                    return paths[after]
                queue.append(after)
    return None


def uniform_cost(problem):
    return a_star(problem, lambda state: 0)


def a_star(problem, heuristic):
    heap, best = [(0, 0, problem.start, [])], {problem.start: 0}
    while heap:
        _, cost, state, moves = heapq.heappop(heap)
        if cost > best[state]:
            continue
        if problem.is_goal(state):
            return moves
        for move, after, step in problem.successors(state):
            if cost + step < best.get(after, float("inf")):
                best[after] = cost + step
                heapq.heappush(heap, (cost + step + heuristic(after), cost + step, after, [*moves, move]))
    return None


def all_dots_problem(maze):
    return SimpleNamespace(
        start=(maze.start, frozenset(maze.dots)),
        is_goal=lambda state: not state[1],
        successors=lambda state: [(move, (tile, state[1] - {tile}), 1) for move, tile in maze.neighbors(state[0])],
    )


def dots_heuristic(tile, dots, maze):
    near = {dot: maze.distance(tile, dot) for dot in dots}
    return max((maze.distance(a, b) + near[a] for a in dots for b in dots if near[a] <= near[b]), default=0)


# ---------- Part 2 ----------


class Corners:
    def __init__(self, maze):
        self.maze = maze
        self.start = (maze.start, frozenset(maze.corners) - {maze.start})

    def is_goal(self, state):
        return not state[1]

    def successors(self, state):
        tile, left = state
        return [(move, (after, left - {after}), cost) for move, after, cost in self.maze.steps(tile)]

    def heuristic(self, state):
        tile, left = state
        return min(self.length([tile, *order]) for order in permutations(left))

    def length(self, tiles):
        places = [self.maze.place(tile) for tile in tiles]
        return sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in zip(places, places[1:]))


def corners_problem(maze):
    return Corners(maze)


Ghost = namedtuple("Ghost", "name tile heading")
Player = namedtuple("Player", "tile heading")
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
BACK = {"up": "down", "left": "right", "down": "up", "right": "left", None: None}


def ghost_move(ghost, player, is_scared, puzzle):
    target_x, target_y = puzzle.place(player.tile)
    if ghost.name == "pinky" and not is_scared:
        target_x += 4 * STEPS[player.heading][0]
        target_y += 4 * STEPS[player.heading][1]
    exits = dict(puzzle.neighbors(ghost.tile))
    if len(exits) > 1:
        exits.pop(BACK[ghost.heading], None)

    def distance(move):
        x, y = puzzle.place(exits[move])
        return (x - target_x) ** 2 + (y - target_y) ** 2

    choose = max if is_scared else min
    return choose((move for move in STEPS if move in exits), key=distance)


def solve_puzzle(puzzle):
    @cache
    def exits(tile):
        return {"stop": tile, **dict(puzzle.neighbors(tile))}

    @cache
    def moved(ghost, player, is_scared):
        move = ghost_move(ghost, player, is_scared, puzzle)
        return Ghost(ghost.name, exits(ghost.tile)[move], move)

    def successors(state):
        before, ghosts, dots, pellets, scared = state
        for move, tile in exits(before.tile).items():
            player = Player(tile, before.heading if move == "stop" else move)
            others = [ghost for ghost in ghosts if ghost.tile != tile]
            if len(others) < len(ghosts) and not scared:
                continue
            if dots == {tile}:
                yield move, "won", 1
                continue
            turns = 6 if tile in pellets else scared
            others = [moved(ghost, player, turns > 0) for ghost in others]
            left = tuple(ghost for ghost in others if ghost.tile != tile)
            if len(left) == len(others) or turns:
                yield move, (player, left, dots - {tile}, pellets - {tile}, max(0, turns - 1)), 1

    ghosts = tuple(Ghost(name, tile, None) for name, tile in puzzle.ghosts)
    problem = SimpleNamespace(
        start=(Player(puzzle.start, "left"), ghosts, frozenset(puzzle.dots), frozenset(puzzle.pellets), 0),
        is_goal=lambda state: state == "won",
        successors=lambda state: list(successors(state)),
    )
    return breadth_first(problem)


def distance_table(maze):
    around = cache(lambda tile: [after for _, after in maze.neighbors(tile)])
    table = {}
    for source in [maze.start, *maze.dots]:
        distances = {source: 0}
        queue = [source]
        for tile in queue:
            for after in around(tile):
                if after not in distances:
                    distances[after] = distances[tile] + 1
                    queue.append(after)
        table[source] = distances
    return table


def plan_route(maze):
    """Nearest dot first, and then 2-opt: for each start of a stretch, the best end."""
    table = distance_table(maze)
    route = [maze.start]
    left = set(maze.dots)
    while left:
        route.append(min(sorted(left, reverse=True), key=table[route[-1]].get))
        left.remove(route[-1])

    def saving(first, last):
        saved = table[route[first - 1]][route[first]] - table[route[first - 1]][route[last]]
        if last + 1 < len(route):
            saved += table[route[last]][route[last + 1]] - table[route[first]][route[last + 1]]
        return saved

    has_improved = True
    while has_improved:
        has_improved = False
        for first in range(1, len(route)):
            saved, last = max((saving(first, last), last) for last in range(first, len(route)))
            if saved > 0:
                route[first : last + 1] = reversed(route[first : last + 1])
                has_improved = True
    return route[1:]
