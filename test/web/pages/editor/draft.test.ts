import { expect, test } from "vitest";
import { BUILT_IN_MAZES } from "../../../../src/maze/built-in/index.ts";
import { mazeCalled, visit } from "../../storage/visit.ts";

async function openEditor() {
  const app = await visit();
  return { ...app, ...(await import("../../../../src/web/pages/editor/draft.ts")) };
}

test("a generated or pasted maze is kept when another is opened, and a built-in one needs no copy", async () => {
  const editor = await openEditor();
  editor.openDraft(mazeCalled("Pasted"));
  editor.openDraft(BUILT_IN_MAZES.cloakroom);
  editor.openDraft(mazeCalled("Undone"));
  editor.undo();
  expect((await visit()).deletedTitles()).toEqual(["pushed-out Undone", "pushed-out Pasted"]);
});

test("a drawing is kept when text is pasted over it, and typing makes no copies", async () => {
  const editor = await openEditor();
  editor.openDraft(mazeCalled("Attic"));
  editor.toggleTextView();
  editor.setText(editor.draft.value.text.replace("P..", "P.o"));
  expect(editor.deletedTitles()).toEqual([]);
  editor.setText("Other\n\n####\n#P.#\n####\n");
  expect((await visit()).recentlyDeleted.value).toMatchObject([
    { cause: "replaced", data: { title: "Attic", rows: ["#####", "#P.o#", "#####"] } },
  ]);
});

test("after Save a copy and Undo, Replace replaces the copy", async () => {
  const editor = await openEditor();
  editor.saveMaze(mazeCalled("Attic", "original"));
  editor.openDraft(editor.savedMazes.value[0]);
  for (const row of ["#P.o#", "#Poo#"]) editor.setRows(["#####", row, "#####"]);
  editor.saveDraftAs("copy");
  editor.undo();
  editor.saveDraftAs(editor.draft.value.id);
  expect(editor.savedMazes.value.map(({ id, rows }) => `${id} ${rows[1]}`)).toEqual(["copy #P.o#", "original #P..#"]);
});

test("editing in two tabs by turns leaves one copy for each, and what was deleted stays", async () => {
  const tabs = [await openEditor(), await openEditor()];
  tabs[0].deleteMaze(mazeCalled("Attic"));
  for (let edit = 0; edit < 120; edit++) tabs[edit % 2].setTitle(`Edit ${edit}`);
  const after = await openEditor();
  expect([after.draft.value.title, after.mazeTitles()]).toEqual(["Edit 119", ["Edit 118", "Edit 117"]]);
  expect(after.deletedTitles()).toEqual(["pushed-out Edit 116", "pushed-out Edit 115", "deleted Attic"]);
});
