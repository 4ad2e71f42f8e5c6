/**
 * Gives each bot in a tournament (an entrant) the team name that the published results call it by. That is the name
 * that its code declares, or else a made-up one such as "Amber Owls". By default it is never a student's name.
 */
import { decodeText } from "../../core/text.ts";
import type { GuestCode } from "../../guests/code.ts";
import { hashOfData } from "../disk-cache.ts";

/** As much of an entrant as its team's name depends on. */
interface Named {
  /** The student's name and id, which are different for each entrant. */
  readonly name: string;
  readonly nameWithoutId: string;
  /** The team name that the entrant's code declares. */
  readonly chosenTeamName?: string | undefined;
  /** Whether this is one of the teacher's own bots. */
  readonly isStaff: boolean;
  /** Whether this is a bot that comes with Ghostlight. */
  readonly isBuiltIn: boolean;
}

/** The app shows no more than 40 characters of a team's name, and a repeated name needs room for a number. */
const MAX_NAME_CHARACTERS = 32;
/**
 * Matches `TEAM_NAME = "Night Owls"` or `export const teamName = 'Night Owls'`, so the name is found without running
 * code.
 */
const DECLARATION = /^(?:export +)?(?:(?:const|let|var) +)?team_?name *(?:: *\w+ *)?= *(["'`])((?:\\.|[^\\\n])*?)\1/im;

const FIRST_WORDS = `Amber Ashen Bold Brave Brisk Calm Clever Cobalt Copper Cosmic Crimson Curious Daring Dusky Eager
  Electric Emerald Fabled Fearless Fleet Frosty Gentle Gilded Golden Hidden Indigo Ivory Jade Jolly Keen Lively Lucky
  Lunar Merry Midnight Misty Nimble Noble Patient Phantom Plucky Polar Quiet Radiant Restless Roaming Rusty Scarlet
  Secret Shadowy Silent Silver Solar Spectral Steady Stormy Swift Twilight Velvet Violet Wandering Wily Winter
  Witty`.split(/\s+/);
const SECOND_WORDS = `Badgers Bats Beacons Beetles Candles Comets Cranes Crickets Crows Dragonflies Echoes Embers
  Falcons Ferrets Finches Fireflies Foxes Geckos Glowworms Griffins Hares Hawks Hedgehogs Herons Jackdaws Jays Kestrels
  Kites Lanterns Larks Lemurs Lynxes Magpies Mantises Martens Meteors Minnows Moles Moths Newts Nightjars Ocelots Orcas
  Otters Owls Pandas Panthers Penguins Puffins Ravens Rooks Salamanders Seals Sparks Sparrows Sprites Starlings Stoats
  Swans Torches Voles Wisps Wolves Wrens`.split(/\s+/);

/** The name that a bot gives itself in its main file, if it does. */
export function chosenTeamName({ files, main }: GuestCode): string | undefined {
  const written = DECLARATION.exec(decodeText(files[main]))?.[2] ?? "";
  const unescaped = written.replace(/\\(["'`\\])/g, "$1");
  // Invisible characters could make one name pass for another, or turn the text around it backward.
  const visible = unescaped.replace(/[\p{Cc}\p{Cf}]/gu, "").replace(/\s+/g, " ");
  return [...visible.normalize().trim()].slice(0, MAX_NAME_CHARACTERS).join("").trim() || undefined;
}

/**
 * A different name for each entrant. `secret` keeps a made-up name from being traced to its student, who keeps that
 * name from run to run.
 */
export function teamNames<Entrant extends Named>(
  entrants: readonly Entrant[],
  secret: string,
  useRealNames: boolean,
): Map<Entrant, string> {
  const hashOf = ({ name }: Entrant): string => hashOfData([secret, "team", name]);
  const isTeachers = (entrant: Entrant): boolean => entrant.isStaff || entrant.isBuiltIn;
  function wantedBy(entrant: Entrant): string {
    if (useRealNames) return entrant.nameWithoutId;
    return entrant.chosenTeamName ?? (isTeachers(entrant) ? entrant.nameWithoutId : madeUpName(hashOf(entrant)));
  }

  // The teacher's bots choose first. The others go in a random order, as an order by name would give students away.
  const inTurn = entrants.toSorted(
    (a, b) => Number(isTeachers(b)) - Number(isTeachers(a)) || (hashOf(a) < hashOf(b) ? -1 : 1),
  );
  const names = new Map<Entrant, string>();
  const taken = new Set<string>();
  for (const entrant of inTurn) {
    const wanted = wantedBy(entrant);
    let name = wanted;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted} (${number})`;
    taken.add(name.toLowerCase());
    names.set(entrant, name);
  }
  return names;
}

function madeUpName(hash: string): string {
  const number = Number.parseInt(hash.slice(0, 8), 16);
  const first = FIRST_WORDS[number % FIRST_WORDS.length];
  const second = SECOND_WORDS[Math.floor(number / FIRST_WORDS.length) % SECOND_WORDS.length];
  return `${first} ${second}`;
}
