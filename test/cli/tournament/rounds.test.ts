import { expect, test } from "vitest";
import { firstRound } from "../../../dist/lib/cli/tournament/knockout.js";
import { championOf } from "../../../dist/lib/cli/tournament/rounds.js";
import { BYE, pairRound } from "../../../dist/lib/cli/tournament/swiss.js";
import { Random } from "../../../src/core/random.ts";
import { paperTournament } from "../../support/paper-tournament.ts";

const namesOf = (players) => players.map(({ name }) => name);

test("neighbors in the standings meet, unless they have met, and the last gets the bye", () => {
  const haveMet = (met) => (a, b) =>
    met.includes(
      [a, b]
        .map((each) => (each === BYE ? "-" : each))
        .sort()
        .join(""),
    );
  const paired = (players, met) => pairRound([...players], haveMet(met))?.map(([a, b]) => a + (b === BYE ? "-" : b));
  expect(paired("abcde", [])).toEqual(["ab", "cd", "e-"]);
  expect(paired("abcd", ["ab"])).toEqual(["ac", "bd"]);
  expect(paired("abcdef", ["ef", "df"])).toEqual(["ab", "cf", "de"]);
  expect(paired("abc", ["-c", "bc"])).toEqual(["ac", "b-"]);
  expect(paired("abcd", ["ab", "ac", "ad"])).toBeUndefined();
});

test("for as many rounds as half the class, everyone gets someone new, whatever the results", () => {
  const random = Random.seeded(1, "world");
  for (let count = 2; count <= 40; count++) {
    const players = Array.from({ length: count }, (_, number) => ({ met: new Set(), points: 0, number }));
    const byes = { met: new Set(), points: 0 };
    const real = (player) => (player === BYE ? byes : player);
    for (let round = 0; round < count / 2; round++) {
      const order = players.toSorted((a, b) => b.points - a.points);
      const pairs = pairRound(order, (a, b) => real(a).met.has(real(b))).map((pair) => pair.map(real));
      expect(new Set(pairs.flat()).size).toBe(count + (count % 2));
      expect(pairs).toHaveLength(Math.ceil(count / 2));
      for (const [a, b] of pairs) {
        expect(a.met.has(b)).toBe(false);
        a.met.add(b);
        b.met.add(a);
        (random.below(2) ? a : b).points++;
      }
    }
  }
});

test("five Swiss rounds find the best of 32, and split the class as five coin tosses would", async () => {
  const { ranked, games, missing } = await (await paperTournament(32, { swiss: 5 })).hold();
  expect([games, missing]).toEqual([5 * 16 * 2, 0]);
  expect(ranked[0]).toMatchObject({ entrant: { name: "e1" }, rank: 1, wins: 10, played: 10 });
  expect(ranked.at(-1)).toMatchObject({ entrant: { name: "e32" }, wins: 0 });
  const withWins = (wins) => ranked.filter((row) => row.wins === wins).length;
  expect([10, 8, 6, 4, 2, 0].map(withWins)).toEqual([1, 5, 10, 10, 5, 1]);
});

test("with equal points, the entry whose opponents did better ranks higher", async () => {
  const { ranked, rounds } = await (await paperTournament(16, { swiss: 4 })).hold();
  const winsOf = new Map(ranked.map(({ entrant, wins }) => [entrant, wins]));
  const pairs = rounds.flatMap(({ pairings }) => pairings.map(({ players }) => players));
  const opponentsWins = (entrant) =>
    pairs.reduce((sum, [a, b]) => sum + (a === entrant ? winsOf.get(b) : b === entrant ? winsOf.get(a) : 0), 0);
  const merits = ranked.map(({ entrant, wins }) => 100 * wins + opponentsWins(entrant));
  expect(ranked.map(({ rank }) => rank)).toEqual(merits.map((own) => 1 + merits.filter((each) => each > own).length));
  expect(new Set(merits).size).toBeGreaterThan(5);
});

test("a bye counts as a won round, and the rounds end when everyone has met", async () => {
  const { ranked, rounds, missing } = await (await paperTournament(3, { swiss: 9 })).hold();
  expect([rounds.length, missing]).toEqual([3, 0]);
  expect(ranked.map(({ entrant, byes, played, share }) => [entrant.name, byes, played, share])).toEqual([
    ["e1", 1, 4, 1],
    ["e2", 1, 4, 2 / 3],
    ["e3", 1, 4, 1 / 3],
  ]);
});

test("among opponents, a bye counts as one who won nothing", async () => {
  const { ranked, standings } = await (await paperTournament(5, { swiss: 2 })).hold();
  for (const { byes, entrant, opponentsShare } of ranked) {
    const met = ranked.filter((other) => standings.pointsTaken(entrant, other.entrant) !== undefined);
    expect(met).toHaveLength(2 - byes);
    expect(opponentsShare).toBe(met.reduce((sum, { share }) => sum + share, 0) / 2);
  }
});

test("the bracket is seeded as in tennis, with byes for the best", () => {
  const places = (count) => firstRound(Array(count).fill({})).map((match) => match.map(({ place }) => place).join("v"));
  expect(places(8)).toEqual(["1v8", "4v5", "2v7", "3v6"]);
  expect(places(5)).toEqual(["1", "4v5", "2", "3"]);
  expect(places(2)).toEqual(["1v2"]);
});

test("a knockout is played on new seeds, and leaves the standings alone", async () => {
  const { hold, played, plan } = await paperTournament(7, { final: 6 });
  const leagueSeed = plan.gamesOf(plan.roundRobin()[0])[0].scenario.seed;
  const outcome = await hold({ isUpset: ({ scenario }) => scenario.seed !== leagueSeed });
  expect(namesOf(outcome.ranked.map(({ entrant }) => entrant))).toEqual(["e1", "e2", "e3", "e4", "e5", "e6", "e7"]);
  expect(outcome.knockout.map((matches) => namesOf(matches.map(({ winner }) => winner.entrant)))).toEqual([
    ["e1", "e5", "e2", "e6"],
    ["e5", "e6"],
    ["e6"],
  ]);
  expect(championOf(outcome).name).toBe("e6");
  expect([outcome.games, played.size]).toEqual([42 + 10, 52]);
});

test.each([
  [[1, -1], "e1"],
  [[1, -3], "e2"],
  [[0, 0], "e1"],
])("a final with the leads %j goes to %s", async (leads, champion) => {
  const { hold, plan } = await paperTournament(2, { final: 8 });
  const leagueSeed = plan.gamesOf(plan.roundRobin()[0])[0].scenario.seed;
  const leadOf = ({ scenario, players }) => {
    const isRed = players[0].name === "e1";
    const lead = scenario.seed === leagueSeed ? 1 : leads[isRed ? 0 : 1];
    return isRed ? lead : -lead;
  };
  expect(championOf(await hold({ leadOf })).name).toBe(champion);
});

test("a run that stops after any game carries on to the same end, and counts what is missing", async () => {
  const flags = { swiss: 3, final: 3 };
  const whole = await (await paperTournament(7, flags)).hold();
  const { hold, played } = await paperTournament(7, flags);
  for (let missing = 3 * 3 * 2 + 2 * 2 - 1; missing > 0; missing--) {
    expect(await hold({ limit: 1 })).toMatchObject({ games: 22, missing });
  }
  expect(await hold({ limit: 1 })).toMatchObject({ missing: 0, ranked: whole.ranked, knockout: whole.knockout });
  expect(played.size).toBe(22);
});
