import math


def children(position, depth):
    for move in reversed(position.legal):
        child = position.successor(move)
        yield move, child, depth - (child.agent == 0)


def minimax(position, depth):
    if depth == 0 or not position.legal:
        return position.evaluate()
    values = [minimax(child, left) for _, child, left in children(position, depth)]
    return min(values) if position.agent else max(values)


def best_move(position, depth):
    return max(children(position, depth), key=lambda each: minimax(*each[1:]))[0]


def alpha_beta(position, depth, alpha=-math.inf, beta=math.inf):
    if depth == 0 or not position.legal:
        return position.evaluate()
    for _, child, left in list(children(position, depth)):
        if position.agent:
            beta = min(beta, alpha_beta(child, left, alpha, beta))
        else:
            alpha = max(alpha, alpha_beta(child, left, alpha, beta))
        if alpha >= beta:
            break
    return beta if position.agent else alpha


def expectimax(position, depth):
    if depth == 0 or not position.legal:
        return position.evaluate()
    values = [expectimax(child, left) for _, child, left in children(position, depth)]
    if position.agent == 0:
        return max(values)
    return sum(chance * value for chance, value in zip(reversed(position.probabilities), values))


def evaluate(view, maze):
    nearest = min((maze.distance(view.player, dot) for dot in view.dots), default=0)
    return view.score + 5 / (1 + nearest)


# ---------- Part 2 ----------


def reflex(view, maze):
    def value(tile):
        safety = min(2, *(maze.distance(tile, ghost) for ghost in view.ghosts))
        return 100 * safety - min(maze.distance(tile, dot) for dot in view.dots)

    return {move: value(tile) for move, tile in maze.neighbors(view.player)}


def free_tiles(player, threats, maze, most):
    """The tiles that the player can reach before any threat, nearest first."""
    tiles = [player]
    for tile in tiles:
        for _, after in maze.neighbors(tile):
            if after not in tiles and all(maze.distance(g, after) > maze.distance(player, after) for g in threats):
                tiles.append(after)
        if len(tiles) >= most:
            return most
    return len(tiles)


def evaluate_with_pellets(view, maze):
    if view.status != "playing":
        return view.score if view.status == "won" else -5000

    def away(tiles):
        return min(maze.distance(view.player, tile) for tile in tiles)

    prey = [ghost for ghost, moves in zip(view.ghosts, view.scared) if moves > 0]
    threats = [ghost for ghost, moves in zip(view.ghosts, view.scared) if moves == 0]
    if not view.pellets:
        value = view.score + 120 - 0.5 * away(view.dots)
    elif prey:
        value = view.score + 120 - 4 * away(prey)
    else:
        value = view.score - 2 * away(view.pellets)
    for pellet in view.pellets:
        if all(maze.distance(ghost, pellet) > maze.distance(view.player, pellet) for ghost in threats):
            return value
    return value - 8 * (10 - free_tiles(view.player, threats, maze, 10)) if threats else value


class OutOfBudget(Exception):
    pass


def deepen(position, budget):
    """Negamax, with a history score for each move after each line of play."""
    history = {}

    def search(position, plies, line, alpha, beta):
        nonlocal budget
        if plies == 0:
            return None, position.evaluate()
        best = None
        for move in sorted(reversed(position.legal), key=lambda move: -history.get((*line, move), 0)):
            budget -= 1
            if budget < 0:
                raise OutOfBudget
            value = -search(position.successor(move), plies - 1, (*line, move), -beta, -alpha)[1]
            if value > alpha:
                alpha = value
                best = move
            if alpha >= beta:
                break
        history[(*line, best)] = plies
        return best, alpha

    results = []
    try:
        while True:
            results.append(search(position, 2 * len(results) + 2, (), -math.inf, math.inf))
    except OutOfBudget:
        return results


def monte_carlo(position, simulations, random):
    """The tree is two tables by line of play. Wins are those of the agent that made the line's last move."""
    visits = {(): 0}
    wins = {}

    def bound(line):
        if line not in visits:
            return math.inf
        return wins[line] / visits[line] + math.sqrt(2 * math.log(visits[line[:-1]]) / visits[line])

    for _ in range(simulations):
        now = position
        line = ()
        movers = []
        while now.legal and line in visits:
            movers.append(now.agent)
            line = max(((*line, move) for move in now.legal), key=bound)
            now = now.successor(line[-1])
        while now.legal:
            now = now.successor(random.choice(now.legal))
        winner = 0 if now.status == "won" else 1
        visits[()] += 1
        for length, mover in enumerate(movers, 1):
            visits[line[:length]] = visits.get(line[:length], 0) + 1
            wins[line[:length]] = wins.get(line[:length], 0) + (mover == winner)
    return {move: visits.get((move,), 0) for move in position.legal}
