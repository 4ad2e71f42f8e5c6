"""The textbook's way: recursion over simplified clauses, and encodings with no helper variables."""

from itertools import combinations, product

MOVES = ["up", "down", "left", "right", "stop"]
COLORS = ["red", "orange", "yellow", "green"]


def at(cell, time):
    return 100 * time + cell


def go(move, time):
    return 100 * time + 91 + MOVES.index(move)


def is_true(sentence, model):
    if isinstance(sentence, str):
        return model[sentence]
    word, *parts = sentence
    values = [is_true(part, model) for part in parts]
    if word == "not":
        return not values[0]
    if word == "and":
        return all(values)
    if word == "or":
        return any(values)
    if word == "implies":
        return values[1] or not values[0]
    return values[0] == values[1]


def symbols_in(sentence):
    if isinstance(sentence, str):
        return {sentence}
    return {symbol for part in sentence[1:] for symbol in symbols_in(part)}


def entails(knowledge, query):
    symbols = sorted(symbols_in(["and", query, *knowledge]))
    for values in product([False, True], repeat=len(symbols)):
        model = dict(zip(symbols, values))
        if all(is_true(sentence, model) for sentence in knowledge) and not is_true(query, model):
            return False
    return True


def at_least(count, literals):
    return [list(group) for group in combinations(literals, len(literals) - count + 1)]


def at_most(count, literals):
    return [[-literal for literal in group] for group in combinations(literals, count + 1)]


def exactly_one(literals):
    return at_least(1, literals) + at_most(1, literals)


def assume(clauses, literal):
    return [
        [other for other in clause if other != -literal] if -literal in clause else clause
        for clause in clauses
        if literal not in clause
    ]


def search(clauses, path, guesses):
    if [] in clauses:
        return None
    if not clauses:
        return []
    for clause in clauses:
        if len(clause) == 1:
            rest = search(assume(clauses, clause[0]), path, guesses)
            return None if rest is None else clause + rest
    for literal in (clauses[0][0], -clauses[0][0]):
        guesses.append([*path, literal])
        rest = search(assume(clauses, literal), [*path, literal], guesses)
        if rest is not None:
            return [literal, *rest]
    return None


def satisfy(clauses):
    return search(clauses, [], [])


def trace_satisfy(clauses):
    guesses = []
    return search(clauses, [], guesses), guesses


def buster_clauses(board, readings):
    clauses = at_least(board.ghosts, board.cells) + at_most(board.ghosts, board.cells)
    for reading in readings:
        band = COLORS.index(reading.color)
        bands = {cell: min((board.distance(reading.cell, cell) + 1) // 2, 3) for cell in board.cells}
        clauses += [[-cell] for cell in board.cells if bands[cell] < band]
        clauses.append([cell for cell in board.cells if bands[cell] == band])
    return clauses


def sort_cells(cells, can_be):
    return [cell for cell in cells if not can_be(-cell)], [cell for cell in cells if not can_be(cell)]


# ---------- Part 2 ----------


def make_consistent(domains, rules):
    domains = [set(domain) for domain in domains]
    size = None
    while size != sum(map(len, domains)):
        size = sum(map(len, domains))
        for rule in rules:
            pairs = [(a, b) for a, b in rule.pairs if a in domains[rule.first] and b in domains[rule.second]]
            domains[rule.first] = {a for a, _ in pairs}
            domains[rule.second] = {b for _, b in pairs}
    return domains if all(domains) else None


def place_ghosts(domains, rules):
    guesses = []

    def place(domains, path):
        domains = make_consistent(domains, rules)
        if domains is None:
            return None
        unsettled = [ghost for ghost, domain in enumerate(domains) if len(domain) > 1]
        if not unsettled:
            return [min(domain) for domain in domains]
        ghost = min(unsettled, key=lambda each: len(domains[each]))
        for cell in sorted(domains[ghost]):
            guesses.append([*path, (ghost, cell)])
            placement = place([*domains[:ghost], {cell}, *domains[ghost + 1 :]], guesses[-1])
            if placement is not None:
                return placement
        return None

    return place(domains, []), guesses


def route_clauses(maze, start, goal, patrol):
    steps = len(patrol) - 1
    clauses = [[at(start, 0)], [at(goal, steps)]]
    for time in range(steps + 1):
        clauses += exactly_one([at(cell, time) for cell in maze.cells])
    for time in range(steps):
        clauses += exactly_one([go(move, time) for move in MOVES])
        clauses += [[-at(patrol[time], time + 1)], [-at(patrol[time + 1], time + 1)]]
        for cell in maze.cells:
            exits = dict(maze.exits(cell))
            for move in MOVES:
                arrival = [at(exits[move], time + 1)] if move in exits else []
                clauses.append([-at(cell, time), -go(move, time), *arrival])
    return clauses


def position_clauses(maze, walls, moves):
    clauses = []
    for time, felt in enumerate(walls):
        clauses += exactly_one([at(cell, time) for cell in maze.cells])
        for cell in maze.cells:
            exits = dict(maze.exits(cell))
            if set(MOVES) - set(exits) != set(felt):
                clauses.append([-at(cell, time)])
            elif time < len(moves):
                clauses.append([-at(cell, time), at(exits[moves[time]], time + 1)])
    return clauses


def map_clauses(room, visits):
    clauses = []
    for visit in visits:
        around = room.neighbors(visit.cell)
        count = visit.walls - (4 - len(around))
        clauses += [[-visit.cell], *at_least(count, around), *at_most(count, around)]
    return clauses
