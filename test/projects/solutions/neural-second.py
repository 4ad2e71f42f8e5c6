"""Loops that change their lists in place, and other ways to train than those of the first solution."""

from collections import Counter, defaultdict
from math import cosh, exp, log, log1p, tanh


def inner(left, right):
    result = 0
    for i, value in enumerate(left):
        result += value * right[i]
    return result


def add_to(target, source, times):
    for i, value in enumerate(source):
        target[i] += times * value


def normalized(amounts):
    whole = sum(amounts.values())
    return {key: amount / whole for key, amount in amounts.items()}


def perceptron(examples):
    """Always mends the last example that is wrong."""
    w = [0 for _ in examples[0][0]]
    while True:
        wrong = next(((x, y) for x, y in reversed(examples) if y * inner(w, x) <= 0), None)
        if wrong is None:
            return w
        add_to(w, *wrong)


def turn_chances(turns, kinds, smoothing):
    tally = Counter(dict.fromkeys(kinds, smoothing))
    tally.update(turns)
    return normalized(tally)


def naive_bayes(turns, examples, kinds, smoothing):
    """Scales the belief after every turn, and so needs no logarithms."""
    pools = defaultdict(list)
    for seen, name in examples:
        pools[name].extend(seen)
    models = {name: turn_chances(pool, kinds, smoothing) for name, pool in pools.items()}
    belief = normalized(Counter(name for _, name in examples))
    for turn in turns:
        belief = normalized({name: share * models[name][turn] for name, share in belief.items()})
    return belief


def log_loss(w, examples):
    loss = 0
    for x, y in examples:
        loss += log1p(exp(-y * inner(w, x)))
    return loss / len(examples)


def error(score, y):
    return (tanh(score / 2) - y) / 2


def loss_gradient(w, examples):
    sums = [0 for _ in w]
    for x, y in examples:
        add_to(sums, x, error(inner(w, x), y))
    return [each / len(examples) for each in sums]


def descend(examples, rate, steps):
    trail = [[0 for _ in examples[0][0]]]
    while len(trail) <= steps:
        w = trail[-1].copy()
        add_to(w, loss_gradient(w, examples), -rate)
        trail.append(w)
    return trail


def choose_decay(training, held_out, decays, rate, steps):
    report = {}
    for decay in decays:
        w = [0 for _ in training[0][0]]
        for _ in range(steps):
            for i, slope in enumerate(loss_gradient(w, training)):
                w[i] = (1 - rate * decay) * w[i] - rate * slope
        report[decay] = [log_loss(w, part) for part in (training, held_out)]
    return sorted(report, key=lambda decay: report[decay][1])[0], list(report.values())


# ---------- Part 2 ----------

VALUES = {"add": lambda p, q: p + q, "multiply": lambda p, q: p * q, "tanh": tanh, "relu": lambda p: max(p, 0)}
SLOPES = {
    "add": lambda p, q: (1, 1),
    "multiply": lambda p, q: (q, p),
    "tanh": lambda p: (cosh(p) ** -2,),
    "relu": lambda p: (int(p > 0),),
}


def node_values(nodes):
    known = []
    for node in nodes:
        known.append(node[1] if node[0] == "input" else VALUES[node[0]](*(known[i] for i in node[1:])))
    return known


def measure_slopes(nodes, nudge):
    found = []
    for i, original in enumerate(nodes):
        if original[0] == "input":
            ends = []
            for sign in (1, -1):
                nodes[i] = ("input", original[1] + sign * nudge)
                ends.append(node_values(nodes).pop())
            nodes[i] = original
            found.append((ends[0] - ends[1]) / nudge / 2)
    return found


def backpropagate(nodes):
    """Each node gathers its gradient from the nodes that use it."""
    known = node_values(nodes)
    uses = defaultdict(list)
    for user, node in enumerate(nodes):
        if node[0] in SLOPES:
            for place, slope in enumerate(SLOPES[node[0]](*(known[i] for i in node[1:]))):
                uses[node[1 + place]].append((user, slope))
    result = {len(nodes) - 1: 1}
    for i in range(len(nodes) - 2, -1, -1):
        result[i] = sum(slope * result[user] for user, slope in uses[i])
    return [result[i] for i in range(len(nodes))]


def network_score(network, x):
    rows, top = network
    return top[0] + inner(top[1:], [tanh(inner(row, x)) for row in rows])


def network_gradient(network, x, y):
    rows, top = network
    layer = [tanh(inner(row, x)) for row in rows]
    delta = error(top[0] + inner(top[1:], layer), y)
    for_rows = []
    for_top = [delta]
    for j, h in enumerate(layer, start=1):
        for_top.append(delta * h)
        inside = delta * top[j] * (1 - h * h)
        for_rows.append([inside * each for each in x])
    return [for_rows, for_top]


def train_network(examples, random):
    """Draws examples at random, with a rate that falls."""
    rows = [[random.uniform(-1.5, 1.5) for _ in examples[0][0]] for _ in range(10)]
    top = [0] * 11
    film = []
    for step in range(1, 3001):
        for_rows, for_top = network_gradient((rows, top), *random.choice(examples))
        rate = 0.2 * (1.1 - step / 3000)
        for j, row in enumerate(rows):
            add_to(row, for_rows[j], -rate)
        add_to(top, for_top, -rate)
        if step % 200 == 0:
            film.append([[row.copy() for row in rows], top.copy()])
    return film


def shares(scores):
    peak = max(scores)
    log_whole = peak + log(sum(exp(score - peak) for score in scores))
    return [exp(score - log_whole) for score in scores]


def move_chances(w, options):
    return shares([inner(w, x) for x in options])


def choice_gradient(w, options, chosen):
    result = [0 for _ in w]
    for i, p in enumerate(move_chances(w, options)):
        add_to(result, options[i], 1 - p if i == chosen else -p)
    return result


def imitate(decisions):
    """One step for each pass, on the mean gradient. Decisions that are alike are worked out once."""
    alike = Counter((tuple(options), chosen) for options, chosen in decisions)
    film = [[0 for _ in decisions[0][0][0]]]
    for step in range(60):
        w = film[step].copy()
        for (options, chosen), count in alike.items():
            add_to(w, choice_gradient(film[step], options, chosen), 3 * count / len(decisions))
        film.append(w)
    return film


def reinforce(preferences, episode, discount, rate):
    policy = {s: shares(preferences[s]) for s in {step[0] for step in episode}}
    for t, (s, a, _) in enumerate(episode):
        gain = sum(discount**delay * later[2] for delay, later in enumerate(episode[t:]))
        add_to(preferences[s], policy[s], -rate * gain)
        preferences[s][a] += rate * gain
    return preferences


def learn_policy(world, episodes, random):
    table = [[0 for _ in world.actions] for _ in world.states]
    for _ in range(episodes):
        steps = []
        s = world.reset()
        while True:
            # Each action waits a random time, at a rate of e to its preference. The first to go is a draw from softmax.
            waits = [random.expovariate(exp(preference)) for preference in table[s]]
            a = waits.index(min(waits))
            after, reward, is_over = world.step(world.actions[a])
            steps.append((s, a, reward))
            s = after
            if is_over:
                break
        reinforce(table, steps, 0.95, 0.3)
    return table
