from collections import Counter, defaultdict
from functools import reduce
from math import log


def normalize(numbers):
    whole = sum(numbers)
    return [number / whole for number in numbers]


def posterior(prior, readings, sensor):
    belief = list(prior)
    for reading in readings:
        for cell in range(len(belief)):
            belief[cell] *= sensor.chance(reading.color, reading.spot, cell)
    return normalize(belief)


def best_spot(belief, sensor):
    information = []
    for spot in range(len(belief)):
        gain = 0
        for color in sensor.colors:
            chances = [sensor.chance(color, spot, cell) for cell in range(len(belief))]
            overall = sum(belief[cell] * chance for cell, chance in enumerate(chances))
            gain += sum(belief[cell] * chance * log(chance / overall) for cell, chance in enumerate(chances))
        information.append(gain)
    return information.index(max(information))


def predict(belief, moves):
    result = [0.0] * len(belief)
    for state, p in enumerate(belief):
        for target, chance in moves(state) if p > 0 else []:
            result[target] += p * chance
    return result


def observe(belief, turn):
    """The new belief, and the chance of the reading."""
    weights = [p * turn.likelihood(state) if p else 0 for state, p in enumerate(predict(belief, turn.moves))]
    return normalize(weights), sum(weights)


def exact_filter(prior, turns):
    beliefs = [prior]
    for turn in turns:
        belief, _ = observe(beliefs[-1], turn)
        beliefs.append(belief)
    return beliefs[1:]


def particle_filter(prior, turns, count, random):
    """Moves all the particles of one state together."""
    states = range(len(prior))
    crowd = random.choices(states, prior, k=count)
    crowds = []
    for turn in turns:
        moved = Counter()
        for state, number in Counter(crowd).items():
            options = dict(turn.moves(state))
            moved.update(random.choices(list(options), list(options.values()), k=number))
        weights = [moved[state] * turn.likelihood(state) for state in states]
        if sum(weights) == 0:
            weights = [turn.likelihood(state) for state in states]
        crowd = random.choices(states, weights, k=count)
        crowds.append(crowd)
    return crowds


# ---------- Part 2 ----------


def consistent(one, other):
    return all(other.get(name, value) == value for name, value in one.items())


def join(first, second):
    result = []
    for right, q in second:
        for left, p in first:
            if consistent(left, right):
                result.append([left | right, p * q])
    return result


def sum_out(factor, variable):
    names = sorted(name for name in factor[0][0] if name != variable)
    sums = defaultdict(float)
    for assignment, p in factor:
        sums[tuple(assignment[name] for name in names)] += p
    return [[dict(zip(names, values, strict=True)), p] for values, p in sums.items()]


def eliminate(factors, evidence, order):
    """Bucket elimination: each factor waits with the first of its variables that will go."""
    buckets = {variable: [] for variable in [*order, None]}

    def file(factor):
        buckets[next((variable for variable in order if variable in factor[0][0]), None)].append(factor)

    for factor in factors:
        file([row for row in factor if consistent(row[0], evidence)])
    made = []
    for variable in order:
        made.append(sum_out(reduce(join, buckets[variable]), variable))
        file(made[-1])
    answer = reduce(join, buckets[None])
    whole = sum(p for _, p in answer)
    return [*made, [[assignment, p / whole] for assignment, p in answer]]


def choose_order(scopes, sizes, query, most_rows):
    """A depth-first search for any order within the bound."""
    dead_ends = set()

    def search(current, hidden):
        if not hidden:
            return []
        if hidden in dead_ends:
            return None
        for variable in sorted(hidden):
            together = set().union(*(scope for scope in current if variable in scope))
            if reduce(lambda rows, name: rows * sizes[name], together, 1) > most_rows:
                continue
            untouched = [scope for scope in current if variable not in scope]
            rest = search([*untouched, together - {variable}], hidden - {variable})
            if rest is not None:
                return [variable, *rest]
        dead_ends.add(hidden)
        return None

    return search(scopes, frozenset(sizes) - {query})


def weighted_samples(net, evidence, count, random):
    samples = []
    while len(samples) < count:
        assignment = {}
        weight = 1.0
        for variable in net:
            threshold = random()
            options = variable.chances(*[assignment[parent] for parent in variable.parents])
            if variable.name in evidence:
                assignment[variable.name] = evidence[variable.name]
                weight *= sum(chance for value, chance in options if value == evidence[variable.name])
                continue
            for value, chance in options:
                assignment[variable.name] = value
                threshold -= chance
                if threshold < 0:
                    break
        samples.append((assignment, weight))
    return samples


def infer_personality(prior, suspects):
    beliefs = {suspect.name: prior for suspect in suspects}
    history = [[suspect.chance for suspect in suspects]]
    for turn in range(len(suspects[0].turns)):
        weights = []
        for index, suspect in enumerate(suspects):
            beliefs[suspect.name], surprise = observe(beliefs[suspect.name], suspect.turns[turn])
            weights.append(history[-1][index] * surprise)
        history.append(normalize(weights))
    return history[1:]


class Hunter:
    """Is drawn to the likely tiles, the more the nearer they are, but is pushed away from those next to it."""

    def __init__(self, maze, prior):
        self.maze = maze
        self.beliefs = defaultdict(lambda: prior)

    def act(self, view):
        expected = Counter()
        for ghost in view.ghosts:
            if ghost.turn is not None:
                self.beliefs[ghost.name], _ = observe(self.beliefs[ghost.name], ghost.turn)
            for state, p in enumerate(self.beliefs[ghost.name]):
                if p > 0.002:
                    expected[self.maze.tiles[state]] += p

        for tile, p in expected.most_common():
            if p >= 0.6 and tile in view.targets:
                return tile

        pull = {}
        for move, here in [("wait", view.player), *self.maze.neighbors(view.player)]:
            distances = [(self.maze.distance(here, tile), p) for tile, p in expected.items()]
            pull[move] = sum(p / steps if steps > 1 else -p for steps, p in distances)
        return max(pull, key=pull.get)
