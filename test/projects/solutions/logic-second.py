"""Another way: an assignment with pure literals, two-way branching, and encodings with helper variables."""

import itertools
from collections import deque

MOVES = ["up", "down", "left", "right", "stop"]
REACH = {"red": (0, 0), "orange": (1, 2), "yellow": (3, 4), "green": (5, 99)}
helpers = itertools.count(10_000)


def at(cell, time):
    return 100 * time + cell


def go(move, time):
    return 100 * time + 91 + MOVES.index(move)


def is_true(sentence, model):
    if not isinstance(sentence, list):
        return model[sentence]
    if sentence[0] == "implies":
        return is_true(["or", ["not", sentence[1]], sentence[2]], model)
    true = sum(is_true(part, model) for part in sentence[1:])
    return {
        "not": true == 0,
        "or": true > 0,
        "and": true == len(sentence) - 1,
        "iff": true != 1,
    }[sentence[0]]


def entails(knowledge, query):
    def holds(model):
        try:
            return is_true(["implies", ["and", *knowledge], query], model)
        except KeyError as missing:
            return all(holds({**model, missing.args[0]: value}) for value in (True, False))

    return holds({})


def at_most(count, literals):
    """A running counter: reached[n] is true once more than n of the literals so far are."""
    clauses = []
    before = []
    for literal in literals:
        reached = [next(helpers) for _ in range(count + 1)]
        clauses += [[-literal, reached[0]], [-reached[count]]]
        clauses += [[-old, new] for old, new in zip(before, reached)]
        clauses += [[-literal, -old, new] for old, new in zip(before, reached[1:])]
        before = reached
    return clauses


def at_least(count, literals):
    if count > len(literals):
        return [[]]
    return at_most(len(literals) - count, [-literal for literal in literals])


def exactly_one(literals):
    return [literals, *at_most(1, literals)]


def settle(clauses, true):
    """Adds the forced and the pure literals to `true`. Returns what is left of the clauses, or None at a dead end."""
    while True:
        size = len(true)
        left = []
        for clause in clauses:
            if true.isdisjoint(clause):
                rest = [literal for literal in clause if -literal not in true]
                if not rest:
                    return None
                if len(rest) == 1:
                    true.add(rest[0])
                left.append(rest)
        clauses = left
        if len(true) == size:
            literals = {literal for clause in clauses for literal in clause}
            true |= {literal for literal in literals if -literal not in literals}
        if len(true) == size:
            return clauses


def trace_satisfy(clauses):
    guesses = []
    stack = [([], set(), clauses)]
    while stack:
        path, true, left = stack.pop()
        if path:
            guesses.append(path)
        left = settle(left, true)
        if left == []:
            return sorted(true), guesses
        if left is not None:
            variable = min(abs(literal) for clause in left for literal in clause)
            stack += [([*path, literal], true | {literal}, left) for literal in (variable, -variable)]
    return None, guesses


def satisfy(clauses):
    return trace_satisfy(clauses)[0]


def buster_clauses(board, readings):
    clauses = at_most(board.ghosts, board.cells) + at_least(board.ghosts, board.cells)
    for reading in readings:
        near, far = REACH[reading.color]
        clauses += at_most(
            0,
            [cell for cell in board.cells if board.distance(cell, reading.cell) < near],
        )
        clauses.append([cell for cell in board.cells if board.distance(cell, reading.cell) <= far])
    return clauses


def sort_cells(cells, can_be):
    possible = set(filter(can_be, cells))
    return [{cell for cell in possible if not can_be(-cell)}, set(cells) - possible]


# ---------- Part 2 ----------


def make_consistent(domains, rules):
    arcs = [(rule.first, rule.second, {(a, b) for a, b in rule.pairs}) for rule in rules]
    arcs += [(head, tail, {(b, a) for a, b in pairs}) for tail, head, pairs in arcs]
    domains = list(domains)
    queue = deque(arcs)
    while queue:
        tail, head, pairs = queue.popleft()
        kept = [a for a in domains[tail] if any((a, b) in pairs for b in domains[head])]
        if not kept:
            return None
        if len(kept) < len(domains[tail]):
            domains[tail] = kept
            queue.extend(arc for arc in arcs if arc[1] == tail)
    return domains


def place_ghosts(domains, rules, path=()):
    guesses = []
    while True:
        domains = make_consistent(domains, rules)
        if domains is None:
            return None, guesses
        ghost = max(range(len(domains)), key=lambda each: len(domains[each]))
        *others, cell = domains[ghost]
        if not others:
            return [domain[0] for domain in domains], guesses
        guess = (*path, (ghost, cell))
        domains[ghost] = [cell]
        placement, deeper = place_ghosts(domains, rules, guess)
        guesses += [guess, *deeper]
        if placement:
            return placement, guesses
        domains[ghost] = others


def route_clauses(maze, start, goal, patrol):
    """Successor-state axioms: to be on a cell, you must have come by one of its ways in."""
    clauses = [[at(cell, 0) if cell == start else -at(cell, 0)] for cell in maze.cells]
    for time in range(1, len(patrol)):
        clauses += exactly_one([go(move, time - 1) for move in MOVES])
        ways_in = {cell: [] for cell in maze.cells}
        for cell in maze.cells:
            for move, after in maze.exits(cell):
                way = next(helpers)
                clauses += [[-way, at(cell, time - 1)], [-way, go(move, time - 1)]]
                ways_in[after].append(way)
        for cell, ways in ways_in.items():
            clauses.append([-at(cell, time)] + ([] if cell in patrol[time - 1 : time + 1] else ways))
    return [*clauses, [at(goal, len(patrol) - 1)]]


def position_clauses(maze, walls, moves):
    clauses = []
    for time, felt in enumerate(walls):
        clauses += exactly_one([at(cell, time) for cell in maze.cells])
        for side in MOVES[:4]:
            has_wall = {cell: side not in dict(maze.exits(cell)) for cell in maze.cells}
            clauses.append([at(cell, time) for cell in maze.cells if has_wall[cell] == (side in felt)])
    for time, move in enumerate(moves):
        for cell in maze.cells:
            sources = [at(before, time) for before in maze.cells if (move, cell) in maze.exits(before)]
            clauses.append([-at(cell, time + 1), *sources])
    return clauses


def map_clauses(room, visits):
    clauses = at_most(0, list({visit.cell for visit in visits}))
    for visit in visits:
        floors = [-cell for cell in room.neighbors(visit.cell)]
        clauses += at_least(4 - visit.walls, floors) + at_most(4 - visit.walls, floors)
    return clauses
