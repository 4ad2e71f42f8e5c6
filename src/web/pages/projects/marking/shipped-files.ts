/** The starters and solutions that submissions are compared with. They load with the rest of the marking. */
const TOP = "../../../../../";
const FILES = import.meta.glob<string>(
  ["../../../../../projects/*/starter.*", "../../../../../test/projects/solutions/*.{py,mjs}"],
  { query: "?raw", import: "default", eager: true },
);

export async function readShipped(path: string): Promise<string> {
  return FILES[TOP + path];
}
