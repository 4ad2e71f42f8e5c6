import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { charactersStored, storage } from "../browser-globals.ts";
import { mazeCalled, visit } from "./visit.ts";

const BOT = { name: "Mine", kind: "bot", game: "classroom", ghost: "pinky", code: "// mine" };
const gameCalled = (id, stage = "under-way") => ({
  id,
  game: "classroom",
  rules: {},
  origin: null,
  replay: "",
  cursor: null,
  unranked: null,
  borrowedTicks: 0,
  stage,
  date: null,
});

describe("Recently deleted", () => {
  test("a game, a maze, a draft and a project's code all come back after a reload", async () => {
    const before = await visit();
    before.saveGame(gameCalled("g"));
    before.removeSavedGame(gameCalled("g"));
    before.saveMaze(mazeCalled("Attic"));
    before.deleteMaze(mazeCalled("Attic"));
    const draft = before.addDraft(BOT, false);
    before.deleteDraft(draft);
    before.replaceCode({ project: "search", language: "js", code: "// a week's work" });
    before.replaceCode({ project: "search", language: "js", code: "// the wrong file" });

    const after = await visit();
    const addresses = after.recentlyDeleted.value.map(after.restore);
    expect(addresses).toEqual([
      "#/projects/search",
      `#/workshop?draft=${draft.id}`,
      "#/editor?saved=Attic",
      "#/play/classroom?game=g",
    ]);
    expect(after.savedGames.value).toEqual([gameCalled("g")]);
    expect(after.mazeTitles()).toEqual(["Attic"]);
    expect(after.drafts.value).toEqual([draft]);
    expect(after.storedWorkOn("search").code.js).toBe("// a week's work");
    // Restoring replaced something in its turn.
    expect(after.recentlyDeleted.value.map(({ data }) => data.code)).toEqual(["// the wrong file"]);
  });

  test("what the user removed outlasts any number of automatic copies, and removals of other kinds", async () => {
    const app = await visit();
    app.deleteMaze(mazeCalled("Attic"));
    for (let copy = 0; copy < 120; copy++) {
      app.keepDeletedMaze(mazeCalled(`Copy ${copy}`), "pushed-out");
      app.deleteDraft({ ...BOT, id: copy, allowed: true });
    }
    const titles = app.deletedTitles();
    expect([titles.length, titles.at(-1)]).toEqual([50 + 50 + 1, "deleted Attic"]);
  });

  test("large things are limited by their size, and the latest always stays", async () => {
    const app = await visit();
    for (const id of [1, 2, 3, 4]) app.deleteDraft({ ...BOT, id, allowed: true, code: "x".repeat(90_000) });
    app.deleteDraft({ ...BOT, id: 5, allowed: true, code: "x".repeat(900_000) });
    expect(app.recentlyDeleted.value.map(({ data }) => data.id)).toEqual([5, 4, 3]);
    // One that is too large takes no earlier one with it.
    app.deleteDraft({ ...BOT, id: 6, allowed: true });
    expect(app.recentlyDeleted.value.map(({ data }) => data.id)).toEqual([6, 4, 3]);
  });

  test("a game that is pushed off the list is kept, however many finished ones follow it", async () => {
    const app = await visit();
    for (let id = 0; id <= 40; id++) app.saveGame(gameCalled(`open ${id}`));
    for (let id = 0; id < 80; id++) app.saveGame(gameCalled(`over ${id}`, "finished"));
    expect(app.recentlyDeleted.value.at(-1)).toMatchObject({ cause: "pushed-out", data: { id: "open 0" } });
  });

  test("a restored maze comes back beside the one that replaced it", async () => {
    const app = await visit();
    app.saveMaze(mazeCalled("Attic", "1"));
    app.restore(app.saveMaze(mazeCalled("Loft", "1")));
    expect([app.mazeTitles(), app.deletedTitles()]).toEqual([["Attic", "Loft"], []]);
  });

  test("homework answers are kept if others replace them, and not if others add to them", async () => {
    const app = await visit();
    const assignment = { seed: 1, topics: ["turns"], each: 1 };
    for (const tries of [["up"], ["up", "left"], ["down"]])
      app.openFolder("Week 1", { assignment, name: "Ada", code: "a1", answers: { "turns-1": tries } });
    expect(app.deletedTitles()).toEqual(["replaced Ada"]);
    app.restore(app.recentlyDeleted.value[0]);
    expect(app.storedAnswers.value).toMatchObject([{ answers: { "turns-1": ["up", "left"] }, open: false }]);
  });

  test("a new draft never has the id of a deleted one", async () => {
    const app = await visit();
    const deleted = app.addDraft(BOT, true);
    app.deleteDraft(deleted);
    expect(app.addDraft(BOT, true).id).not.toBe(deleted.id);
  });
});

describe("with storage full", () => {
  test("a write says that it failed, is exported all the same, and is made once there is room", async () => {
    const app = await visit();
    storage.isFull = true;
    app.saveMaze(mazeCalled("Attic"));
    expect([app.savedMazes.isSaved, app.hasUnsavedChanges.value, storage.items.size]).toEqual([false, true, 0]);
    expect(JSON.parse(app.readBackup(app.exportEverything()).items.mazes).data).toEqual([mazeCalled("Attic")]);

    storage.isFull = false;
    app.changeSettings({ muted: true });
    expect([app.savedMazes.isSaved, app.hasUnsavedChanges.value]).toEqual([true, false]);
    expect((await visit()).mazeTitles()).toEqual(["Attic"]);
  });

  test("however little room is left, a reload finds removed code either in place or in Recently deleted", async () => {
    const work = `// ${"work ".repeat(100)}`;
    const app = await visit();
    const outcomes = new Set();
    for (let spare = 0; spare <= 800; spare += 20) {
      storage.room = Infinity;
      app.deleteForGood(app.recentlyDeleted.value);
      app.changeWork("search", { language: "js", code: { js: work } });
      storage.room = charactersStored() + spare;
      app.replaceCode({ project: "search", language: "js", code: "" });
      const holders = [...storage.items].filter(([, text]) => text.includes(work)).map(([key]) => key);
      outcomes.add(`${holders}, ${app.hasUnsavedChanges.value ? "not saved" : "saved"}`);
    }
    expect([...outcomes]).toEqual(["ghostlight:project-work, not saved", "ghostlight:recently-deleted, saved"]);
  });

  test("deleting for good makes room for what was waiting", async () => {
    const app = await visit();
    const draft = app.addDraft({ ...BOT, code: "x".repeat(1000) }, true);
    storage.room = charactersStored();
    app.saveMaze(mazeCalled("Attic"));
    app.deleteForGood([app.deleteDraft(draft)]);
    const after = await visit();
    expect([after.mazeTitles(), after.drafts.value]).toEqual([["Attic"], []]);
  });

  test("an import that does not fit changes nothing", async () => {
    const app = await visit();
    app.saveMaze(mazeCalled("Attic"));
    app.deleteMaze(mazeCalled("Cellar"));
    const before = new Map(storage.items);
    storage.room = charactersStored() + 400;
    const { items } = app.readBackup(readFileSync("test/fixtures/stored-v2.json", "utf8"));
    expect(() => app.importItems(items)).toThrow("no room");
    expect([storage.items, app.hasUnsavedChanges.value]).toEqual([before, false]);
  });
});

describe("importing", () => {
  test("what it replaces comes back after a reload, and the file's Recently deleted joins this one", async () => {
    const elsewhere = await visit();
    elsewhere.saveMaze(mazeCalled("Theirs"));
    elsewhere.deleteMaze(mazeCalled("Their old one"));
    const file = elsewhere.exportEverything();
    storage.items.clear();

    const here = await visit();
    here.saveMaze(mazeCalled("Mine"));
    here.deleteMaze(mazeCalled("My old one"));
    here.importItems(here.readBackup(file).items);
    const after = await visit();
    expect([after.mazeTitles(), after.deletedTitles()]).toEqual([
      ["Theirs"],
      ["replaced Your earlier data", "deleted My old one", "deleted Their old one"],
    ]);
    after.restore(after.recentlyDeleted.value[0]);
    expect(after.mazeTitles()).toEqual(["Mine"]);
  });

  test("items go by the names that the user knows, and a file with nothing in it is refused", async () => {
    const app = await visit();
    expect(app.describeItems(["unfinished-games", "mazes", "maze-draft", "constructor"])).toBe(
      "saved games, mazes, other data",
    );
    expect(() => app.readBackup('{"format":"ghostlight-backup","version":1,"items":{}}')).toThrow("holds nothing");
    expect(() => app.exportEverything()).toThrow("nothing to export");
  });

  // The fixture was exported by a released build, so it is never recorded again.
  test("version 2 of the saved games and mazes opens whole, with the replaced mazes in Recently deleted", async () => {
    const app = await visit();
    const { items, damaged } = app.readBackup(readFileSync("test/fixtures/stored-v2.json", "utf8"));
    app.importItems(items);
    app.adoptFormerMazes();
    expect([damaged, app.mazeTitles(), app.deletedTitles()]).toEqual([[], ["Loft"], ["deleted Attic"]]);
    const games = app.savedGames.value.map(({ stage, replay }) => [stage, JSON.parse(replay).ticks]);
    expect(games).toEqual([
      ["under-way", 2],
      ["rewound", 4],
    ]);
    expect(app.drafts.value.map(({ id, name }) => `${id} ${name}`)).toEqual(["1 Nearest dot", "2 Tracker"]);
    expect(app.storedWorkOn("search")).toMatchObject({
      score: 0,
      code: { js: expect.stringContaining("My own search") },
    });
  });
});
