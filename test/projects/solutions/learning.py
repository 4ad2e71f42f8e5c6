def worth(mdp, state, action, values, discount):
    return sum(chance * (reward + discount * values[after]) for after, chance, reward in mdp.outcomes(state, action))


def value_iteration(mdp, discount, sweeps):
    if sweeps == 0:
        return dict.fromkeys(mdp.states, 0)
    old = value_iteration(mdp, discount, sweeps - 1)
    return {s: max((worth(mdp, s, a, old, discount) for a in mdp.actions(s)), default=0) for s in mdp.states}


def best_action(state, mdp, values, discount):
    return max(
        reversed(mdp.actions(state)), key=lambda action: worth(mdp, state, action, values, discount), default=None
    )


def settings_for(wish):
    return (0.2 if "near" in wish else 0.95), (0 if "pits" in wish else 0.3 if "far" in wish else 0.1)


def q_learning(q, steps, rate, discount):
    for step in steps:
        target = step.reward + discount * max(q[step.next_state].values(), default=0)
        q[step.state][step.action] = (1 - rate) * q[step.state][step.action] + rate * target
    return q


def choose_action(values, epsilon, random):
    return random.choice(list(values)) if random() < epsilon else max(values, key=values.get)


def update_weights(weights, features, reward, next_moves, rate, discount):
    def value(move):
        return sum(weights[name] * move[name] for name in move)

    difference = reward + discount * max(map(value, next_moves), default=0) - value(features)
    return {name: weight + rate * difference * features[name] for name, weight in weights.items()}


# ---------- Part 2 ----------


def evaluate_policy(mdp, policy, discount):
    rows = [mdp.outcomes(state, action) if action else [] for state, action in enumerate(policy)]
    values = [0] * len(rows)
    # No reward is larger than 10, so what lies beyond these sweeps is worth less than the tolerance.
    horizon = 10 / (1 - discount)
    while horizon > 1e-4:
        values = [sum(chance * (reward + discount * values[after]) for after, chance, reward in row) for row in rows]
        horizon *= discount
    return values


def policy_iteration(mdp, policy, discount):
    seen = []
    while policy not in seen:
        seen.append(policy)
        values = evaluate_policy(mdp, policy, discount)
        policy = [best_action(state, mdp, values, discount) for state in mdp.states]
    return seen


def learn_by_playing(world, episodes, random):
    q = [dict.fromkeys(world.actions, 0) for _ in world.states]
    tries = [dict.fromkeys(world.actions, 0) for _ in world.states]
    for episode in range(episodes):
        epsilon = 1 if episode < episodes / 2 else 0.2 if episode < episodes - 100 else 0
        state = world.reset()
        done = False
        while not done:
            action = choose_action(q[state], epsilon, random)
            after, reward, done = world.step(action)
            tries[state][action] += 1
            error = reward + 0.97 * max(q[after].values()) - q[state][action]
            q[state][action] += error / tries[state][action] ** 0.6
            state = after


def features(position, move, maze):
    tile = dict(maze.neighbors(position.player))[move]
    if maze.distance(tile, position.ghost) < 2:
        return {"caught": 1}
    return {"safe": 1, "nearness": 1 / (1 + min(maze.distance(tile, dot) for dot in position.dots))}
