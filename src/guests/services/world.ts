/**
 * A small environment for reinforcement learning, which a student's agent steps through. It runs in the student's own
 * process, as there are too many steps to ask the checker for each. python/ghostlight/_guest/world.py does the same for
 * Python.
 */

export interface WorldRules {
  readonly states: readonly number[];
  readonly actions: readonly string[];
  readonly start: number;
  /** By state and action, under keys such as "3,up". An episode ends in a state that has no outcomes. */
  readonly outcomes: Readonly<
    Record<string, readonly (readonly [nextState: number, chance: number, reward: number])[]>
  >;
  /** An episode is cut off after so many steps. */
  readonly mostSteps: number;
}

export interface World {
  readonly states: number[];
  readonly actions: string[];
  reset(): number;
  step(action: string): [nextState: number, reward: number, done: boolean];
}

/** `note` is told of each reset and of each step's action, with the state that it led to. */
export function createWorld(
  rules: WorldRules,
  random: () => number,
  note: (what: string, state: string) => void,
): World {
  let state = rules.start;
  let stepsLeft = 0;
  return {
    states: [...rules.states],
    actions: [...rules.actions],
    reset() {
      state = rules.start;
      stepsLeft = rules.mostSteps;
      note("reset", `${state}`);
      return state;
    },
    step(action) {
      if (stepsLeft === 0) throw new Error("No episode is under way. Call reset first.");
      if (!rules.actions.includes(action)) throw new Error(`${JSON.stringify(action)} is not one of the actions.`);
      const outcomes = rules.outcomes[`${state},${action}`];
      let left = random();
      const drawn = outcomes.find(([, chance]) => {
        left -= chance;
        return left < 0;
      });
      const [nextState, , reward] = drawn ?? outcomes[0];
      state = nextState;
      stepsLeft = `${state},${action}` in rules.outcomes ? stepsLeft - 1 : 0;
      note(action, `${state}`);
      return [state, reward, stepsLeft === 0];
    },
  };
}
