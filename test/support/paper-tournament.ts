/** A tournament of Capture that starts no process: of the entries e1, e2 and so on, the lower number wins. */
import { TournamentPlan } from "../../dist/lib/cli/tournament/plan.js";
import { holdRounds } from "../../dist/lib/cli/tournament/rounds.js";
import { readTournamentRules } from "../../dist/lib/cli/tournament/rules.js";
import { fixedSeeds } from "../../dist/lib/cli/tournament/seeds.js";

export async function paperTournament(count, flags = {}) {
  const entrants = Array.from({ length: count }, (_, index) => ({ name: `e${index + 1}`, hash: `${index}`, index }));
  const plan = new TournamentPlan(
    await readTournamentRules({ game: "capture", ...flags }),
    entrants,
    fixedSeeds(1),
    new Map(),
  );
  const played = new Map();
  const results = { read: ({ key }) => played.get(key) };

  /** `leadOf` gives red's lead in a game, and `limit` is how many games are played before the run stops. */
  function hold({ limit = Number.POSITIVE_INFINITY, isUpset = () => false, leadOf = undefined } = {}) {
    const stopAt = played.size + limit;
    return holdRounds(plan, results, async ({ pairings }) => {
      for (const fixture of pairings.flatMap((pairing) => plan.gamesOf(pairing))) {
        if (played.has(fixture.key) || played.size >= stopAt) continue;
        const [red, blue] = fixture.players;
        const lead = leadOf?.(fixture) ?? Math.sign(blue.index - red.index) * (isUpset(fixture) ? -1 : 1);
        const sides = [lead, -lead].map((score) => ({ score, ended: ["lost", "drawn", "won"][Math.sign(score) + 1] }));
        played.set(fixture.key, { sides, ticks: 1 });
      }
    });
  }
  return { plan, played, results, hold };
}
