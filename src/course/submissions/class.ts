/** The one reader of a class's files: for homework, projects and tournaments, in the app and on the command line. */
import { groupBy } from "../../core/group-by.ts";
import { decodeText } from "../../core/text.ts";
import type { Given } from "./entries.ts";
import { Layout, type Share } from "./layout.ts";
import { type Site, type SiteName, studentInReceipt } from "./site-names.ts";
import { everythingIn, type Item, treesOf, unusedIn } from "./tree.ts";
import type { Unused } from "./unused.ts";
import { stemOf, type Wanted } from "./wanted.ts";

const MAX_RECEIPT_BYTES = 2 ** 20;

/** All that one student handed in. */
export interface Submission {
  /** Different for each student of a class: the name, and then the id if there is one. */
  readonly student: string;
  readonly name: string;
  /** The student's id on the course's site. It is empty if the files did not come from a site. */
  readonly id: string;
  readonly site: Site | null;
  readonly late: boolean;
  /** When the work was handed in, as 2026-10-01T10:00 on the site's clock. Only Blackboard's names tell it. */
  readonly handedIn: string | null;
  /** Of two submissions by one student, the later has the higher number. It is 0 unless the site's names tell it. */
  readonly order: number;
  /** The student's folder or zip, or else the first of their files. */
  readonly path: string;
  /** The files, folders and zips of the attempt that counts. */
  readonly parts: readonly Part[];
  /** The files of earlier attempts. */
  readonly superseded: readonly Unused[];
}

export interface Part {
  readonly item: Item;
  readonly siteName: SiteName | null;
}

export interface ClassFiles {
  /** In order of `student`. */
  readonly submissions: readonly Submission[];
  /** The files that belong to no student. */
  readonly unused: readonly Unused[];
}

/**
 * Each given path is a class or one student's work. Only names are read here, and `readCode` reads the files.
 * Throws an InputError if a zip that may be a whole class cannot be read.
 */
export async function readClass(given: readonly Given[], wanted: Wanted): Promise<ClassFiles> {
  const parentNames = given.map(({ parentName }) => parentName);
  const { shares, unused } = new Layout(await treesOf(given), parentNames, wanted);
  const byStudent = groupBy(shares, (share) =>
    share.siteName ? JSON.stringify([share.siteName.site, share.name, share.siteName.id]) : share,
  );
  const found: Found[] = [];
  for (const own of byStudent.values()) found.push({ submission: await submissionOf(own), share: own[0] });
  const submissions = withDistinctLabels(found).sort((a, b) => (a.student < b.student ? -1 : 1));
  return { submissions, unused };
}

/** A path that is known to hold one student's work, whatever is in it. */
export async function readOneStudent(given: Given): Promise<Submission> {
  const [item] = await treesOf([given]);
  const name = item.file ? stemOf(item.name) : item.name;
  return submissionOf([{ item, name, siteName: null, classPath: "", givenPath: given.path }]);
}

async function submissionOf(shares: readonly Share[]): Promise<Submission> {
  const attempts = [...groupBy(shares, ({ siteName, classPath }) => siteName?.attempt ?? classPath).values()];
  attempts.sort(compareAttempts);
  const last = attempts[attempts.length - 1];
  const earlier = attempts.slice(0, -1).flat();
  const { siteName, item } = last[0];
  const { name, id } = (await receiptOf(last)) ?? { name: last[0].name, id: siteName?.id ?? "" };
  return {
    student: name === id ? id : `${name} ${id}`.trim(),
    name,
    id,
    site: siteName?.site ?? null,
    late: last.some((share) => share.siteName?.late),
    handedIn: siteName?.attempt?.replace(/-(\d\d)-(\d\d)-\d\d$/, "T$1:$2") ?? null,
    order: orderOf(last),
    path: item.path,
    parts: last.map((share) => ({ item: share.item, siteName: share.siteName })),
    superseded: earlier.flatMap((share) => unusedIn(share.item, "a later attempt counts")),
  };
}

/** Where neither the site's names nor the files' dates tell two attempts apart, the one that was given last counts. */
function compareAttempts(a: readonly Share[], b: readonly Share[]): number {
  const dateOf = (shares: readonly Share[]): number =>
    shares
      .flatMap(({ item }) => everythingIn(item))
      .reduce((latest, { file }) => Math.max(latest, file?.modified ?? 0), 0);
  return orderOf(a) - orderOf(b) || dateOf(a) - dateOf(b);
}

function orderOf(attempt: readonly Share[]): number {
  const numbers = attempt.map(
    ({ siteName }) => siteName?.upload ?? Number(siteName?.attempt?.replaceAll("-", "") ?? 0),
  );
  return Math.max(...numbers);
}

async function receiptOf(shares: readonly Share[]): Promise<{ name: string; id: string } | null> {
  const file = shares.find(({ siteName }) => siteName?.page === "receipt")?.item.file;
  if (!file || file.size > MAX_RECEIPT_BYTES) return null;
  return studentInReceipt(decodeText(await file.read(0, file.size)));
}

interface Found {
  readonly submission: Submission;
  readonly share: Share;
}

/** Namesakes go by where they were found too. */
function withDistinctLabels(found: readonly Found[]): Submission[] {
  return [...groupBy(found, ({ submission }) => submission.student).values()].flatMap((namesakes) => {
    if (namesakes.length === 1) return namesakes[0].submission;
    const choices = [
      namesakes.map(({ share }) => share.givenPath),
      namesakes.map(({ submission }) => submission.path),
      // A zip can hold one name twice.
      namesakes.map(({ submission }, index) => `${submission.path} (${index + 1})`),
    ];
    const places = choices.find((each) => new Set(each).size === namesakes.length) as string[];
    return namesakes.map(({ submission }, index) => ({
      ...submission,
      student: `${submission.student} in ${places[index]}`,
    }));
  });
}
