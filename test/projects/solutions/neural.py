import math
from operator import mul


def dot(a, b):
    return sum(map(mul, a, b))


def moved(vector, factor, direction):
    return [value + factor * change for value, change in zip(vector, direction)]


def sigmoid(score):
    return 1 / (1 + math.exp(-score))


def softmax(scores):
    largest = max(scores)
    powers = [math.exp(score - largest) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]


def perceptron(examples):
    weights = [0] * len(examples[0][0])
    has_changed = True
    while has_changed:
        has_changed = False
        for features, label in examples:
            if label * dot(weights, features) <= 0:
                weights = moved(weights, label, features)
                has_changed = True
    return weights


def turn_chances(turns, kinds, smoothing):
    total = len(turns) + smoothing * len(kinds)
    return {kind: (turns.count(kind) + smoothing) / total for kind in kinds}


def naive_bayes(turns, examples, kinds, smoothing):
    logs = {}
    for name in sorted({name for _, name in examples}):
        ghosts = [seen for seen, personality in examples if personality == name]
        chances = turn_chances([turn for seen in ghosts for turn in seen], kinds, smoothing)
        logs[name] = math.log(len(ghosts) / len(examples)) + sum(math.log(chances[turn]) for turn in turns)
    return dict(zip(logs, softmax(logs.values())))


def log_loss(weights, examples):
    return sum(-math.log(sigmoid(label * dot(weights, features))) for features, label in examples) / len(examples)


def loss_gradient(weights, examples):
    gradient = [0] * len(weights)
    for features, label in examples:
        slope = -label * sigmoid(-label * dot(weights, features))
        gradient = moved(gradient, slope / len(examples), features)
    return gradient


def descend(examples, rate, steps, decay=0):
    weights = [0] * len(examples[0][0])
    history = [weights]
    for _ in range(steps):
        gradient = moved(loss_gradient(weights, examples), decay, weights)
        weights = moved(weights, -rate, gradient)
        history.append(weights)
    return history


def choose_decay(training, held_out, decays, rate, steps):
    losses = []
    for decay in decays:
        weights = descend(training, rate, steps, decay)[-1]
        losses.append((log_loss(weights, training), log_loss(weights, held_out)))
    best = min(range(len(decays)), key=lambda index: losses[index][1])
    return decays[best], losses


# ---------- Part 2 ----------


def node_values(nodes):
    values = []
    for kind, *operands in nodes:
        if kind == "input":
            values.append(operands[0])
        elif kind == "add":
            values.append(values[operands[0]] + values[operands[1]])
        elif kind == "multiply":
            values.append(values[operands[0]] * values[operands[1]])
        elif kind == "tanh":
            values.append(math.tanh(values[operands[0]]))
        else:
            values.append(max(0, values[operands[0]]))
    return values


def measure_slopes(nodes, nudge):
    def output_with(index, change):
        nudged = list(nodes)
        nudged[index] = ("input", nodes[index][1] + change)
        return node_values(nudged)[-1]

    inputs = [index for index, node in enumerate(nodes) if node[0] == "input"]
    return [(output_with(index, nudge) - output_with(index, -nudge)) / (2 * nudge) for index in inputs]


def backpropagate(nodes):
    values = node_values(nodes)
    gradients = [0] * (len(nodes) - 1) + [1]
    for index in reversed(range(len(nodes))):
        kind, *operands = nodes[index]
        if kind == "input":
            continue
        if kind == "add":
            slopes = [1, 1]
        elif kind == "multiply":
            slopes = [values[operands[1]], values[operands[0]]]
        elif kind == "tanh":
            slopes = [1 - values[index] ** 2]
        else:
            slopes = [1 if values[index] > 0 else 0]
        for operand, slope in zip(operands, slopes):
            gradients[operand] += slope * gradients[index]
    return gradients


def activations(hidden, features):
    return [1] + [math.tanh(dot(row, features)) for row in hidden]


def network_score(network, features):
    hidden, output = network
    return dot(output, activations(hidden, features))


def network_gradient(network, features, label):
    hidden, output = network
    units = activations(hidden, features)
    blame = -label * sigmoid(-label * dot(output, units))
    at_units = [blame * weight * (1 - unit * unit) for weight, unit in zip(output[1:], units[1:])]
    return [[at_unit * feature for feature in features] for at_unit in at_units], [blame * unit for unit in units]


def train_network(examples, random):
    units = 8
    rate = 0.1
    hidden = [[2 * random() - 1 for _ in range(3)] for _ in range(units)]
    output = [2 * random() - 1 for _ in range(units + 1)]
    snapshots = []
    for _ in range(30):
        for features, label in examples:
            of_hidden, of_output = network_gradient((hidden, output), features, label)
            hidden = [moved(row, -rate, slopes) for row, slopes in zip(hidden, of_hidden)]
            output = moved(output, -rate, of_output)
        snapshots.append((hidden, output))
    return snapshots


def move_chances(weights, options):
    return softmax([dot(weights, features) for features in options])


def choice_gradient(weights, options, chosen):
    gradient = options[chosen]
    for chance, features in zip(move_chances(weights, options), options):
        gradient = moved(gradient, -chance, features)
    return gradient


def imitate(decisions):
    weights = [0] * len(decisions[0][0][0])
    snapshots = []
    for _ in range(20):
        for options, chosen in decisions:
            weights = moved(weights, 0.1, choice_gradient(weights, options, chosen))
        snapshots.append(weights)
    return snapshots


def reinforce(preferences, episode, discount, rate):
    table = list(preferences)
    earned = 0
    for state, action, reward in reversed(episode):
        earned = reward + discount * earned
        direction = [(each == action) - chance for each, chance in enumerate(softmax(preferences[state]))]
        table[state] = moved(table[state], rate * earned, direction)
    return table


def learn_policy(world, episodes, random):
    preferences = [[0] * len(world.actions) for _ in world.states]
    for _ in range(episodes):
        episode = []
        state = world.reset()
        done = False
        while not done:
            [action] = random.choices(range(len(world.actions)), softmax(preferences[state]))
            next_state, reward, done = world.step(world.actions[action])
            episode.append((state, action, reward))
            state = next_state
        preferences = reinforce(preferences, episode, 0.9, 0.5)
    return preferences
