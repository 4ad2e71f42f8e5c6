/** Runs other people's code a second time, with nothing beside it, when a busy machine may have caused its failure. */

const running = new Set<Promise<unknown>>();
/** Settles when every second try that is waiting or under way is over. */
let secondTries: Promise<unknown> = Promise.resolve();

/** Runs `attempt` beside any others. If its outcome is uncertain, runs it once more while all the others wait. */
export async function withRetryAlone<Outcome>(
  attempt: () => Promise<Outcome>,
  isUncertain: (outcome: Outcome) => boolean,
): Promise<Outcome> {
  let awaited: Promise<unknown>;
  do {
    awaited = secondTries;
    await awaited;
  } while (awaited !== secondTries);

  const firstTry = attempt();
  running.add(firstTry);
  const outcome = await firstTry.finally(() => running.delete(firstTry));
  if (!isUncertain(outcome)) return outcome;

  const secondTry = secondTries.then(() => Promise.allSettled(running)).then(attempt);
  secondTries = secondTry.catch(() => {});
  return secondTry;
}
