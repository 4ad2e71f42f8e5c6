/** What the tests of the projects' pages do again and again. */
import { writePictures } from "../../src/course/projects/pictures.ts";
import { scratchFile } from "../support/cli.ts";
import { button } from "./play.ts";

export const SLOW = { timeout: 120_000 };

export async function choose(page, label, paths) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, label).click();
  await (await chooser).setFiles(paths);
}

/** `files` has the text of each file by its name. */
export async function openFiles(page, files) {
  const paths = Object.entries(files).map(([name, text]) => scratchFile(name, text));
  await choose(page, "Open files", paths);
}

export async function openPictures(page, pictures) {
  await page.goto("#/projects");
  await choose(page, "Open pictures from the command line", scratchFile("pictures.json", writePictures(pictures)));
}

export const editor = (page, name = "Code") => page.getByRole("textbox", { name, exact: true });

/** A depth-first search that stops with an error on the second line of its helper. */
export const THROWS_IN_HELPER = {
  "search.mjs": 'import { first } from "./util.mjs";\nexport function depthFirst(problem) {\n  return first([]);\n}\n',
  "util.mjs": "export function first(list) {\n  return list[0].moves;\n}\n",
};
