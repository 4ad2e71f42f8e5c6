import { expect, test } from "vitest";
import { codesIn } from "../../../src/course/homework/roster.ts";

test.each([
  ["s001\r\n\r\ns002\r\n", "s001 s002"],
  ["s001, s002;s003", "s001 s002 s003"],
  ["Ann Lee\ts001\nBo Chen\ts002", "s001 s002"],
  ["s001\tAnn Lee\tann2@example.edu", "s001"],
  ['\uFEFFName,ID\n"Lee, Ann",20261\n"Chen, Bo",20262', "20261 20262"],
  ["Student ID\ns001\ns002", "s001 s002"],
  ["Ann Lee s001\nBo de la Cruz s002\ns003 Cy Wu cy3@example.edu", "s001 s002 s003"],
  ["Ann LI (20261)\n20262 20263", "20261 20262 20263"],
  ["s001 s002 s003", "s001 s002 s003"],
  ["AB 1234\n2026 0001", "AB 1234 2026 0001"],
  ["abc\ns001\ns002", "abc s001 s002"],
  ["Class list\n\nName,Login\nAnn,s001", "s001"],
  ["ann\nbo", "ann bo"],
  ["A, B, C", "A B C"],
])("the class list %j", (roster, codes) => expect(codesIn(roster).join(" ")).toBe(codes));

test.each(["s1\nAnn Lee\ts002\t2027", "s1\nLee, Ann"])("%j is refused by its line", (roster) =>
  expect(() => codesIn(roster)).toThrow(/^Line 2: /),
);
