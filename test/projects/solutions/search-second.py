import itertools
from collections import deque
from dataclasses import dataclass, replace
from queue import PriorityQueue


def graph_search(problem, priority):
    """One search for all four. The priority comes from a node's serial number, its cost and its state."""
    serials = itertools.count()
    frontier = PriorityQueue()
    frontier.put((0, next(serials), problem.start, 0, ()))
    explored = set()
    while not frontier.empty():
        _, _, state, cost, moves = frontier.get()
        if state in explored:
            continue
        if problem.is_goal(state):
            return list(moves)
        explored.add(state)
        for move, after, step in problem.successors(state):
            serial = next(serials)
            frontier.put((priority(serial, cost + step, after), serial, after, cost + step, (*moves, move)))
    return None


def depth_first(problem):
    return graph_search(problem, lambda serial, cost, state: -serial)


def breadth_first(problem):
    return graph_search(problem, lambda serial, cost, state: serial)


def uniform_cost(problem):
    return graph_search(problem, lambda serial, cost, state: cost)


def a_star(problem, heuristic):
    return graph_search(problem, lambda serial, cost, state: cost + heuristic(state))


def spanning_length(points, distance):
    gaps = {point: distance(points[0], point) for point in points[1:]}
    length = 0
    while gaps:
        nearest = min(gaps, key=gaps.get)
        length += gaps.pop(nearest)
        gaps = {point: min(gap, distance(nearest, point)) for point, gap in gaps.items()}
    return length


class VisitAll:
    """A state is a tile, and a flag for each target."""

    def __init__(self, start, targets, steps):
        self.targets = targets
        self.steps = steps
        self.start = (start, tuple(target == start for target in targets))

    def is_goal(self, state):
        return all(state[1])

    def successors(self, state):
        for move, tile, cost in self.steps(state[0]):
            flags = tuple(flag or target == tile for flag, target in zip(state[1], self.targets))
            yield move, (tile, flags), cost


def all_dots_problem(maze):
    return VisitAll(maze.start, maze.dots, lambda tile: [(*step, 1) for step in maze.neighbors(tile)])


def dots_heuristic(tile, dots, maze):
    if not dots:
        return 0
    return min(maze.distance(tile, dot) for dot in dots) + spanning_length(dots, maze.distance)


# ---------- Part 2 ----------


def corners_problem(maze):
    problem = VisitAll(maze.start, maze.corners, maze.steps)

    def tour(place, left):
        lengths = (abs(place[0] - x) + abs(place[1] - y) + tour((x, y), left - {(x, y)}) for x, y in left)
        return min(lengths, default=0)

    def heuristic(state):
        left = {tuple(maze.place(corner)) for corner, flag in zip(maze.corners, state[1]) if not flag}
        return tour(maze.place(state[0]), left)

    problem.heuristic = heuristic
    return problem


WAYS = {"up": -1j, "left": -1, "down": 1j, "right": 1}


def ghost_move(ghost, player, is_scared, puzzle):
    exits = [move for move, _ in puzzle.neighbors(ghost.tile)]
    onward = [move for move in exits if WAYS[move] != -WAYS.get(ghost.heading, 0)] or exits
    if len(onward) == 1:
        return onward[0]
    offset = complex(*puzzle.place(ghost.tile)) - complex(*puzzle.place(player.tile))
    if ghost.name == "pinky" and not is_scared:
        offset -= 4 * WAYS[player.heading]

    def rank(move):
        gap = offset + WAYS[move]
        squared = gap.real**2 + gap.imag**2
        return (-squared if is_scared else squared, list(WAYS).index(move))

    return min(onward, key=rank)


@dataclass(frozen=True)
class Actor:
    name: str
    tile: int
    heading: object


def solve_puzzle(puzzle):
    exits = {}

    def step(actor, move):
        if move == "stop":
            return actor
        return replace(actor, tile=exits_of(actor.tile)[move], heading=move)

    def exits_of(tile):
        if tile not in exits:
            exits[tile] = dict(puzzle.neighbors(tile))
        return exits[tile]

    ghosts = tuple(Actor(name, tile, None) for name, tile in puzzle.ghosts)
    start = (Actor("player", puzzle.start, "left"), ghosts, frozenset(), 0)
    lines = {start: []}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        for move in [*exits_of(state[0].tile), "stop"]:
            player, ghosts, eaten, fright = state
            player = step(player, move)
            if fright == 0 and any(ghost.tile == player.tile for ghost in ghosts):
                continue
            if player.tile in puzzle.pellets and player.tile not in eaten:
                fright = 6
            if player.tile in puzzle.dots + puzzle.pellets:
                eaten |= {player.tile}
            if eaten.issuperset(puzzle.dots):
                return [*lines[state], move]
            ghosts = [ghost for ghost in ghosts if ghost.tile != player.tile]
            ghosts = [step(ghost, ghost_move(ghost, player, fright > 0, puzzle)) for ghost in ghosts]
            if fright == 0 and any(ghost.tile == player.tile for ghost in ghosts):
                continue
            after = (player, tuple(ghost for ghost in ghosts if ghost.tile != player.tile), eaten, max(fright - 1, 0))
            if after not in lines:
                lines[after] = [*lines[state], move]
                queue.append(after)
    return None


def plan_route(maze):
    """Cheapest insertion. Then stretches are reversed, and single dots moved, for as long as that helps."""
    stops = [maze.start, *maze.dots]
    around = {}
    table = []
    for source in stops:
        distances = {source: 0}
        queue = deque([source])
        while queue:
            tile = queue.popleft()
            if tile not in around:
                around[tile] = maze.neighbors(tile)
            for _, after in around[tile]:
                if after not in distances:
                    distances[after] = distances[tile] + 1
                    queue.append(after)
        table.append([distances[stop] for stop in stops] + [0])
    # A last stop that is no distance from anywhere lets the route end where it likes.
    end = len(stops)
    table.append([0] * (end + 1))

    def insert(stop):
        row = table[stop]
        extras = [row[a] + row[b] - table[a][b] for a, b in zip(route, route[1:])]
        route.insert(extras.index(min(extras)) + 1, stop)

    def length():
        return sum(table[a][b] for a, b in zip(route, route[1:]))

    route = [0, end]
    for stop in sorted(range(1, end), key=lambda stop: -table[0][stop]):
        insert(stop)
    shortest = None
    while length() != shortest:
        shortest = length()
        for first, last in itertools.combinations(range(1, end), 2):
            a, b, c, d = route[first - 1], route[first], route[last], route[last + 1]
            if table[a][c] + table[b][d] <= table[a][b] + table[c][d]:
                route[first : last + 1] = route[last : first - 1 : -1]
        for stop in range(1, end):
            route.remove(stop)
            insert(stop)
    return [stops[stop] for stop in route[1:-1]]
