import "../browser-globals.ts";
import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { classroom } from "../../../src/games/classroom/index.ts";
import { fourGhosts } from "../../../src/games/four-ghosts/index.ts";
import { createGame } from "../../../src/index.ts";
import { readReplay } from "../../../src/replay/format.ts";
import { openGame } from "../../../src/web/session/open.ts";
import { rulesForNextGame } from "../../../src/web/session/rules.ts";
import { MAX_UNFINISHED_GAMES, savedGames, saveGame } from "../../../src/web/storage/items/saved-games.ts";
import { storage } from "../browser-globals.ts";

// With no ghosts no game ends, so every line of play is one that must not be lost.
const PLAN = {
  game: classroom,
  options: (params) => ({ ghostCount: 0, ghosts: params.get("ghosts") ?? undefined }),
  params: ({ ghosts }) => ({ ghosts: ghosts === "random" ? null : ghosts }),
};
const linked = createGame("classroom", { seed: 77, options: { ghostCount: 0, ghosts: "directional" } });
for (const move of ["left", "stop", "right"]) linked.step(move);
const LINK = linked.link().split("?")[1];

/** A line of play as text: the seed, the rules and the moves. Each earlier stage of it is a prefix. */
const lineOf = ({ seed, options }, inputs) =>
  `${seed} ${options.ghosts} ${inputs.map(({ action }) => `${action},`).join("")}`;
const storedLines = () =>
  savedGames.latest().map(({ replay }) => lineOf(readReplay(replay), readReplay(replay).inputs));

/** What a page does with a game, without the page. */
class Tab {
  async visit(query, note = null) {
    this.keeper?.save();
    const left = this.keeper;
    const params = new URLSearchParams(query);
    Object.assign(this, await openGame(PLAN, params, note), { query });
    if (left?.isUnderWay && params.has("new") && !note) left.setAside();
  }

  get line() {
    return lineOf(this.session.timeline.setup, this.session.timeline.inputs);
  }
}

beforeEach(() => {
  storage.items.clear();
  storage.isFull = false;
});

const STEPS = ["play", "play", "play", "look back", "rewind", "reload", "bare", "seed", "link", "bot", "new", "pick"];

test("in any order of visits, in two tabs, a request gets what it asks for and no line of play is lost", async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(1), fc.nat(1000)), { maxLength: 30, size: "max" });
  await fc.assert(
    fc.asyncProperty(steps, async (sequence) => {
      storage.items.clear();
      const tabs = [new Tab(), new Tab()];
      for (const tab of tabs) await tab.visit("");
      const played = new Set();
      let rewinds = 0;
      for (const [step, which, draw] of sequence) {
        const tab = tabs[which];
        const { session, keeper, line } = tab;
        const { length, setup } = session.timeline;
        if (step === "play") {
          const legal = classroom.legalActions(session.state);
          const mayAct = session.isPlaying.value;
          session.act(legal[draw % legal.length]);
          expect(tab.line).toBe(mayAct ? `${line}${legal[draw % legal.length]},` : line);
          if (mayAct) played.add(tab.line);
        } else if (step === "look back") {
          session.seek(draw % (length + 1));
        } else if (step === "rewind") {
          // Only the latest twelve rewound lines are promised.
          if (++rewinds <= 12) session.playOnFromHere();
        } else if (step === "reload") {
          keeper.save();
          const saved = savedGames.latest().find(({ id }) => id === keeper.id.value);
          const isUpToDate = saved && storedLines()[savedGames.value.indexOf(saved)] === line;
          await tab.visit(tab.query, keeper.id.value);
          if (isUpToDate) expect([tab.line, tab.session.state.tick]).toEqual([line, session.state.tick]);
        } else if (step === "bare") {
          keeper.save();
          const latest = storedLines()[savedGames.latest().findIndex(({ stage }) => stage === "under-way")];
          await tab.visit("");
          if (latest) expect(tab.line).toBe(latest);
          else expect(tab.session.fresh.value).toBe(true);
        } else if (step === "seed") {
          await tab.visit(`seed=${draw % 2}`);
          expect(tab.line).toBe(`${draw % 2} random `);
        } else if (step === "link") {
          await tab.visit(`${LINK}&tick=${2 + (draw % 2)}`);
          expect([tab.line, tab.session.state.tick]).toEqual(["77 directional left,stop,right,", 2 + (draw % 2)]);
        } else if (step === "bot") {
          await tab.visit("bot=random");
          const before = storedLines();
          tab.session.stepTick();
          expect([tab.session.pilot.value.name, tab.session.state.tick, storedLines()]).toEqual(["random", 1, before]);
        } else if (step === "new") {
          await tab.visit({ ...rulesForNextGame(session, keeper.rules), new: 1 });
          expect([tab.session.fresh.value, tab.session.timeline.setup.options]).toEqual([true, setup.options]);
        } else if (savedGames.latest().length > 0) {
          keeper.save();
          const index = draw % savedGames.latest().length;
          const wanted = storedLines()[index];
          await tab.visit(`game=${savedGames.value[index].id}`);
          expect(tab.line).toBe(wanted);
        }
        const kept = storedLines();
        expect([...played].filter((wanted) => !kept.some((whole) => whole.startsWith(wanted)))).toEqual([]);
      }
    }),
    { numRuns: 300 },
  );
});

test("a pause saves the game", async () => {
  const { session } = await openGame({ game: fourGhosts }, new URLSearchParams("seed=1"));
  session.resume();
  for (let frame = 0; frame < 40; frame++) session.advance(1000 / 60);
  session.pause();
  expect(savedGames.latest().map(({ replay }) => readReplay(replay).ticks)).toEqual([40]);
});

test("past the limit, games that were set aside go before any that is under way", async () => {
  const tab = new Tab();
  for (let seed = 0; seed <= MAX_UNFINISHED_GAMES; seed++) {
    await tab.visit(seed === 6 ? "seed=6&new=1" : `seed=${seed}`);
    tab.session.act("stop");
  }
  expect(storedLines()).toHaveLength(MAX_UNFINISHED_GAMES);
  expect([0, 5].map((seed) => storedLines().includes(`${seed} random stop,`))).toEqual([true, false]);
});

test("many games of one kind do not push out the only one of another", async () => {
  const tab = new Tab();
  await tab.visit("seed=1");
  tab.session.act("stop");
  const [first] = savedGames.value;
  for (let copy = 0; copy < 2 * MAX_UNFINISHED_GAMES; copy++) saveGame({ ...first, id: `${copy}`, game: "outwit" });
  expect([savedGames.value.length, savedGames.value.at(-1).id]).toEqual([MAX_UNFINISHED_GAMES, first.id]);
});

test("with storage full, what was saved before stays, and later games last for the visit", async () => {
  const tab = new Tab();
  await tab.visit("seed=1");
  tab.session.act("stop");
  const before = new Map(storage.items);
  storage.isFull = true;
  await tab.visit("seed=2");
  tab.session.act("left");
  await tab.visit("");
  expect([tab.line, storage.items]).toEqual(["2 random left,", before]);
});

test("a game that version 1 kept by its address opens, with its rules and its rank", async () => {
  const data = [
    { address: "classroom?ghosts=directional&bot=greedy", replay: linked.record(), unranked: "a bot played" },
  ];
  storage.items.set("ghostlight:unfinished-games", JSON.stringify({ version: 1, data }));
  const tab = new Tab();
  await tab.visit("");
  expect([tab.line, tab.keeper.rules]).toEqual(["77 directional left,stop,right,", { ghosts: "directional" }]);
  tab.session.act("stop");
  expect(savedGames.latest()).toMatchObject([{ unranked: "a bot played", stage: "under-way" }]);
});

test("a game that there was no room for is saved later, though another tab has stored its own list since", async () => {
  const tab = new Tab();
  await tab.visit("seed=1");
  storage.isFull = true;
  tab.session.act("left");
  storage.isFull = false;
  storage.items.set("ghostlight:unfinished-games", JSON.stringify({ version: 3, data: [] }));
  await tab.visit("new=1");
  expect(storedLines()).toEqual(["1 random left,"]);
});
