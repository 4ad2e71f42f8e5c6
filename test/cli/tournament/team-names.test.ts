import { expect, test } from "vitest";
import { chosenTeamName, teamNames } from "../../../src/cli/tournament/team-names.ts";

test.each([
  ['import os\r\nTEAM_NAME = "Night Owls"  # ours\r\n', "Night Owls"],
  ["\uFEFFteam_name: str='It\\'s  Zoë'", "It's Zoë"],
  ['export const teamName = `A "B"`;', 'A "B"'],
  [`TEAM_NAME = "\u202E${"x".repeat(99)}"`, "x".repeat(32)],
  ['# TEAM_NAME = "example"\nteam = "red"', undefined],
  ['TEAM_NAME = " "', undefined],
])("%j names its team %j", (source, name) => {
  expect(chosenTeamName({ main: "bot", files: { bot: Buffer.from(source) } })).toBe(name);
});

const entrant = (name, more = {}) => ({
  name: `${name} 101`,
  nameWithoutId: name,
  isStaff: false,
  isBuiltIn: false,
  ...more,
});

test("no entry can take the name of another, or of the teacher's bot", () => {
  const entrants = [entrant("ada", { chosenTeamName: "Expert" }), entrant("expert", { isBuiltIn: true })];
  expect(entrants.map((each) => teamNames(entrants, "s", false).get(each))).toEqual(["Expert (2)", "expert"]);
  const crowd = Array.from({ length: 500 }, (_, number) => entrant(`student${number}`));
  expect(new Set(teamNames(crowd, "s", false).values()).size).toBe(500);
});

test("a made-up name outlasts a change of class, and depends on the secret", () => {
  const ada = entrant("ada");
  const name = teamNames([ada], "one", false).get(ada);
  expect(name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  expect(teamNames([entrant("aa"), ada], "one", false).get(ada)).toBe(name);
  expect(teamNames([ada], "two", false).get(ada)).not.toBe(name);
});

test("real names come without ids", () => {
  expect([...teamNames([entrant("ada", { chosenTeamName: "Owls" })], "s", true).values()]).toEqual(["ada"]);
});
