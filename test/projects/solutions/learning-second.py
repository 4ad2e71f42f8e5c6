from collections import Counter, defaultdict


def q_values(mdp, state, values, discount):
    result = {}
    for action in mdp.actions(state):
        result[action] = 0
        for next_state, chance, reward in mdp.outcomes(state, action):
            result[action] += chance * (reward + discount * values[next_state])
    return result


def top(numbers):
    return max(numbers) if numbers else 0


def value_iteration(mdp, discount, sweeps):
    values = [0 for _ in mdp.states]
    for _ in range(sweeps):
        values = [top(q_values(mdp, state, values, discount).values()) for state in mdp.states]
    return values


def best_action(state, mdp, values, discount):
    qs = q_values(mdp, state, values, discount)
    if qs:
        return max(qs, key=qs.get)
    return None


def settings_for(wish):
    return {
        "near by the pits": [0.1, 0],
        "near by the top": [0.3, 0.2],
        "far by the pits": [0.9, 0],
        "far by the top": [0.9, 0.2],
    }[wish]


def q_learning(q, steps, rate, discount):
    for step in steps:
        row = q[step.state]
        row[step.action] += rate * (step.reward + discount * top(q[step.next_state].values()) - row[step.action])
    return q


def choose_action(values, epsilon, random):
    best = max(values, key=values.get)
    weights = [epsilon / len(values) + (1 - epsilon) * (action == best) for action in values]
    return random.choices(list(values), weights)[0]


def update_weights(weights, features, reward, next_moves, rate, discount):
    now, *later = [sum(weights[name] * amount for name, amount in move.items()) for move in [features, *next_moves]]
    error = reward + discount * top(later) - now
    for name, amount in features.items():
        weights[name] += rate * error * amount
    return weights


# ---------- Part 2 ----------


def evaluate_policy(mdp, policy, discount):
    outcomes = {state: mdp.outcomes(state, policy[state]) for state in mdp.states if policy[state] is not None}
    values = dict.fromkeys(mdp.states, 0)
    while True:
        old = dict(values)
        for state, options in outcomes.items():
            values[state] = sum(chance * (reward + discount * values[after]) for after, chance, reward in options)
        if max(abs(values[state] - old[state]) for state in values) * discount / (1 - discount) < 0.0005:
            return values


def policy_iteration(mdp, policy, discount):
    history = []
    is_stable = False
    while not is_stable:
        history.append(policy.copy())
        values = evaluate_policy(mdp, policy, discount)
        is_stable = True
        for state in mdp.states:
            qs = q_values(mdp, state, values, discount)
            if qs and qs[policy[state]] < max(qs.values()) - 0.002:
                policy[state] = max(qs, key=qs.get)
                is_stable = False
    return history


def plan(world, seen):
    """Value iteration on the model that the counts give. A state that was never left is worth 0."""
    model = defaultdict(dict)
    for (state, action), counts in seen.items():
        total = sum(counts.values())
        model[state][action] = [(after, count / total, reward) for (after, reward), count in counts.items()]
    values = [0] * len(world.states)
    policy = {}
    for _ in range(25):
        for state, actions in model.items():
            qs = {a: sum(p * (reward + 0.97 * values[to]) for to, p, reward in rows) for a, rows in actions.items()}
            policy[state] = max(qs, key=qs.get)
            values[state] = qs[policy[state]]
    return policy


def learn_by_playing(world, episodes, random):
    """Walks at random to learn a model, and then plans in it."""
    seen = defaultdict(Counter)
    policy = {}
    for episode in range(episodes):
        if episode in (episodes - 250, episodes - 175, episodes - 100):
            policy = plan(world, seen)
        state = world.reset()
        while True:
            explores = state not in policy or (episode < episodes - 100 and random() < 0.3)
            action = random.choice(world.actions) if explores else policy[state]
            after, reward, done = world.step(action)
            seen[state, action][after, reward] += 1
            state = after
            if done:
                break


def features(position, move, maze):
    for name, tile in maze.neighbors(position.player):
        if name == move:
            threat = maze.distance(position.ghost, tile) <= 1
            steps = min(maze.distance(dot, tile) for dot in position.dots)
            return {"bias": 1.0, "ghost": float(threat), "meal": float(steps == 0 and not threat), "steps": steps / 30}
    raise ValueError(move)
