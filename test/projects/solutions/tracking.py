import math


def scaled(weights):
    total = sum(weights)
    return [weight / total for weight in weights]


def posterior(prior, readings, sensor):
    return scaled(
        [p * math.prod(sensor.chance(r.color, r.spot, cell) for r in readings) for cell, p in enumerate(prior)]
    )


def best_spot(belief, sensor):
    def entropy_left(spot):
        total = 0
        for color in sensor.colors:
            joint = [p * sensor.chance(color, spot, cell) for cell, p in enumerate(belief)]
            total -= sum(joint) * sum(p * math.log2(p) for p in scaled(joint) if p > 0)
        return total

    return min(range(len(belief)), key=entropy_left)


def predict(belief, moves):
    rows = [dict(moves(state)) for state in range(len(belief))]
    return [sum(p * row.get(state, 0) for p, row in zip(belief, rows, strict=True)) for state in range(len(belief))]


def exact_filter(prior, turns):
    for turn in turns:
        prior = scaled([p * turn.likelihood(state) for state, p in enumerate(predict(prior, turn.moves))])
        yield prior


def particle_filter(prior, turns, count, random):
    states = range(len(prior))
    crowds = [random.choices(states, prior, k=count)]
    for turn in turns:
        moves = [list(zip(*turn.moves(state), strict=True)) for state in states]
        likelihoods = [turn.likelihood(state) for state in states]
        moved = [random.choices(*moves[state])[0] for state in crowds[-1]]
        if not any(likelihoods[state] for state in moved):
            moved = states
        crowds.append(random.choices(moved, [likelihoods[state] for state in moved], k=count))
    return crowds[1:]


# ---------- Part 2 ----------


def join(first, second):
    return [({**a, **b}, x * y) for a, x in first for b, y in second if {**a, **b} == {**b, **a}]


def sum_out(factor, variable):
    totals = {}
    for assignment, number in factor:
        rest = frozenset(item for item in assignment.items() if item[0] != variable)
        totals[rest] = totals.get(rest, 0) + number
    return [(dict(rest), total) for rest, total in totals.items()]


def eliminate(factors, evidence, order):
    factors = [join(factor, [(evidence, 1)]) for factor in factors]
    for variable in order:
        product = [({}, 1)]
        for factor in factors:
            if variable in factor[0][0]:
                product = join(product, factor)
        factors = [factor for factor in factors if variable not in factor[0][0]]
        factors.append(sum_out(product, variable))
        yield factors[-1]
    answer = factors.pop()
    while factors:
        answer = join(answer, factors.pop())
    yield join(answer, [({}, 1 / sum(number for _, number in answer))])


def choose_order(scopes, sizes, query, most_rows):
    """Takes the variable that leaves the smallest factor."""
    neighbors = {name: {other for scope in scopes if name in scope for other in scope} - {name} for name in sizes}
    while len(neighbors) > 1:
        chosen = min(sorted(neighbors.keys() - {query}), key=lambda name: math.prod(map(sizes.get, neighbors[name])))
        around = neighbors.pop(chosen)
        for name in around:
            neighbors[name] = (neighbors[name] | around) - {name, chosen}
        yield chosen


def weighted_samples(net, evidence, count, random):
    for _ in range(count):
        sample = dict(evidence)
        weight = 1
        for variable in net:
            chances = dict(variable.chances(*(sample[parent] for parent in variable.parents)))
            if variable.name in evidence:
                weight *= chances[evidence[variable.name]]
            else:
                [sample[variable.name]] = random.choices(list(chances), list(chances.values()))
        yield sample, weight


def forward(weights, turn):
    """One turn of a filter that never scales."""
    after = [0] * len(weights)
    for state, weight in enumerate(weights):
        if weight:
            for next_state, chance in turn.moves(state):
                after[next_state] += weight * chance
    return [weight and weight * turn.likelihood(state) for state, weight in enumerate(after)]


def infer_personality(prior, suspects):
    joints = [[suspect.chance * p for p in prior] for suspect in suspects]
    for turns in zip(*(suspect.turns for suspect in suspects), strict=True):
        joints = [forward(joint, turn) for joint, turn in zip(joints, turns, strict=True)]
        yield scaled([sum(joint) for joint in joints])


class Hunter:
    """Heads for the nearest ghost's likeliest tile, and stops two steps short of it."""

    def __init__(self, maze, prior):
        self.maze = maze
        self.prior = prior
        self.beliefs = {}

    def act(self, view):
        crowding = dict.fromkeys(self.maze.tiles, 0)
        peaks = []
        for ghost in view.ghosts:
            belief = scaled(forward(self.beliefs[ghost.name], ghost.turn)) if ghost.turn else self.prior
            self.beliefs[ghost.name] = belief
            for tile, chance in zip(self.maze.tiles, belief, strict=True):
                crowding[tile] += chance
            peaks.append(self.maze.tiles[belief.index(max(belief))])

        target = max(view.targets, key=crowding.get)
        if crowding[target] > (0.5 if view.busts > len(view.ghosts) + 1 else 0.7):
            return target, crowding

        def cost(option):
            _, tile = option
            risk = crowding[tile] + sum(crowding[beside] for _, beside in self.maze.neighbors(tile))
            return 10 * risk + abs(min(self.maze.distance(tile, peak) for peak in peaks) - 2)

        move, _ = min([*self.maze.neighbors(view.player), ("wait", view.player)], key=cost)
        return move, crowding
