from dataclasses import dataclass, field
from functools import cache
from math import inf, log, sqrt


def is_over(position, rounds):
    return position.status != "playing" or (position.agent == 0 and rounds == 0)


def rounds_after(position, rounds):
    return rounds - 1 if position.agent == 0 else rounds


def value_of(position, rounds, ghost_rule):
    if is_over(position, rounds):
        return position.evaluate()
    left = rounds_after(position, rounds)
    values = [value_of(position.successor(move), left, ghost_rule) for move in position.legal]
    return max(values) if position.agent == 0 else ghost_rule(position, values)


def minimax(position, depth):
    return value_of(position, depth, lambda _, values: min(values))


def best_move(position, depth):
    values = {move: minimax(position.successor(move), depth - 1) for move in position.legal}
    return max(values, key=values.get)


def alpha_beta(position, depth, alpha=-inf, beta=inf):
    if is_over(position, depth):
        return position.evaluate()
    values = []
    for move in position.legal:
        values.append(alpha_beta(position.successor(move), rounds_after(position, depth), alpha, beta))
        if position.agent == 0:
            alpha = max(alpha, values[-1])
        else:
            beta = min(beta, values[-1])
        if alpha > beta:
            break
    return max(values) if position.agent == 0 else min(values)


def expectimax(position, depth):
    def mean(ghost, values):
        return sum(ghost.probabilities[index] * value for index, value in enumerate(values))

    return value_of(position, depth, mean)


def evaluate(view, maze):
    if not view.dots:
        return view.score
    return view.score - 0.5 * min(maze.distance(view.player, dot) for dot in view.dots)


# ---------- Part 2 ----------


def reflex(view, maze):
    """Goes for the nearest dot that it can reach before the ghost does."""
    ghost = view.ghosts[0]
    values = {}
    for move, tile in maze.neighbors(view.player):
        if maze.distance(tile, ghost) < 2:
            values[move] = -1000
            continue
        gaps = [(maze.distance(tile, dot), maze.distance(ghost, dot)) for dot in view.dots]
        values[move] = -min(mine + (3 if theirs <= mine else 0) for mine, theirs in gaps)
    return values


DISTANCES = {}


@cache
def room_for(player, threats):
    """The tiles that are nearer to the player than to any threat."""
    own = DISTANCES[player]
    return {tile for tile in own if all(own[tile] < DISTANCES[ghost][tile] for ghost in threats)}


def evaluate_with_pellets(view, maze):
    if not DISTANCES:
        DISTANCES.update({a: {b: maze.distance(a, b) for b in maze.tiles} for a in maze.tiles})
    if view.status == "won":
        return view.score
    if view.status == "lost":
        return -10_000
    away = DISTANCES[view.player].get
    threats = tuple(ghost for index, ghost in enumerate(view.ghosts) if not view.scared[index])
    prey = [ghost for index, ghost in enumerate(view.ghosts) if view.scared[index]]
    room = room_for(view.player, threats)
    cramp = 0 if room.intersection(view.pellets) else 9 * max(0, 11 - len(room))
    if view.pellets and prey:
        return view.score + 110 - 4 * min(map(away, prey)) - cramp
    if view.pellets:
        return view.score - 3 * min(map(away, view.pellets)) - cramp
    return view.score + 110 - 0.7 * min(map(away, view.dots)) - cramp


def deepen(position, budget):
    best_after = {}
    spent = [0]

    def search(position, plies, line, alpha, beta):
        """Returns None once the budget is gone."""
        if plies == 0:
            return position.evaluate()
        moves = list(position.legal)
        if line in best_after:
            moves.remove(best_after[line])
            moves.insert(0, best_after[line])
        values = {}
        for move in moves:
            if spent[0] >= budget:
                return None
            spent[0] += 1
            values[move] = search(position.successor(move), plies - 1, line + move, alpha, beta)
            if values[move] is None:
                return None
            if position.agent == 0:
                alpha = max(alpha, values[move])
            else:
                beta = min(beta, values[move])
            if alpha >= beta:
                break
        best_after[line] = (max if position.agent == 0 else min)(values, key=values.get)
        return values[best_after[line]]

    results = []
    while (value := search(position, 2 * (len(results) + 1), "", -inf, inf)) is not None:
        results.append((best_after[""], value))
    return results


@dataclass
class Node:
    position: object
    children: dict = field(default_factory=dict)
    visits: int = 0
    wins: int = 0

    def choose(self):
        def bound(child):
            wins = child.wins if self.position.agent == 0 else child.visits - child.wins
            return wins / child.visits + 0.8 * sqrt(log(self.visits) / child.visits) if child.visits else inf

        return max(self.children.values(), key=bound)


def monte_carlo(position, simulations, random):
    """A node gets all its children at once, on its second visit."""
    root = Node(position)
    for _ in range(simulations):
        path = [root]
        while path[-1].visits and path[-1].position.legal:
            node = path[-1]
            if not node.children:
                node.children = {move: Node(node.position.successor(move)) for move in node.position.legal}
            path.append(node.choose())
        end = path[-1].position
        while end.status == "playing":
            end = end.successor(end.legal[int(random() * len(end.legal))])
        for node in path:
            node.visits += 1
            node.wins += end.status == "won"
    return {move: child.visits for move, child in root.children.items()}
