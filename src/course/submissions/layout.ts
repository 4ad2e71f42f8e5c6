/**
 * Tells students apart in a tree of files. A name from a course's site settles whose a file is. Without one, each
 * folder, zip or loose file of code in a class is one student's, and the work is to tell a class from a student.
 */
import { type SiteName, siteNameOf } from "./site-names.ts";
import { type Item, unusedIn } from "./tree.ts";
import type { Unused } from "./unused.ts";
import { FIT, fitOf, stemOf, type Wanted } from "./wanted.ts";

/** An item that belongs to one student. A site hands over a student's files one by one, so a student may have several. */
export interface Share {
  readonly item: Item;
  readonly name: string;
  readonly siteName: SiteName | null;
  /** The path of the class that the item is in. */
  readonly classPath: string;
  /** The path that the user gave, which leads to the item. */
  readonly givenPath: string;
}

/** Where a folder stands: it is the only path given, it is one of several, or it is inside a class. */
type Placement = "alone" | "among-paths" | "in-class";

/** How many others' work a folder must hold to be taken for a class, although it looks like one student's. */
const OTHERS_IN_A_CLASS: Readonly<Record<Placement, number>> = { alone: 1, "among-paths": 2, "in-class": 3 };
/** A folder with such a name is a part of someone's work, and names no student. */
const PART_OF_WORK = /^(src|source|code|work|project|submission|solution)s?[\s_-]?\d*$/i;

export class Layout {
  readonly shares: Share[] = [];
  readonly unused: Unused[] = [];
  private readonly wanted: Wanted;
  private givenPath = "";

  /** `parentNames` has, for each tree, the name of the folder that holds it. */
  constructor(trees: readonly Item[], parentNames: readonly (string | undefined)[], wanted: Wanted) {
    this.wanted = wanted;
    const siteNames = siteNamesAmong(trees);
    for (const [index, tree] of trees.entries()) {
      this.givenPath = tree.path;
      const placement = trees.length === 1 ? "alone" : "among-paths";
      this.place(tree, siteNames.get(tree), { name: parentNames[index], path: "" }, placement);
    }
  }

  private place(
    item: Item,
    siteName: SiteName | undefined,
    parent: { name?: string; path: string },
    placement: Placement,
  ): void {
    const share = { item, siteName: siteName ?? null, classPath: parent.path, givenPath: this.givenPath };
    const fit = fitOf(item.name, this.wanted);
    if (item.skipped) {
      this.unused.push(...unusedIn(item, item.skipped));
    } else if (siteName) {
      this.shares.push({ ...share, name: siteName.name });
    } else if (item.fault && placement !== "in-class") {
      // It may be a whole class.
      throw item.fault;
    } else if (item.children && this.isClass(item, placement)) {
      this.placeClass(item, placement);
    } else if (item.children) {
      this.shares.push({ ...share, name: folderName(item) });
    } else if (fit === FIT.none) {
      this.unused.push(...unusedIn(item, "it is in no student's folder"));
    } else {
      this.shares.push({ ...share, name: (fit === FIT.exact && parent.name) || stemOf(item.name) });
    }
  }

  private placeClass(folder: Item, placement: Placement): void {
    const children = folder.children ?? [];
    const siteNames = siteNamesAmong(children);
    const wrapped = this.onlyFolderWithWork(folder);
    const parent = { name: folderName(folder), path: folder.path };
    const isOnlyFolder = children.filter((child) => child.children).length === 1;
    for (const child of children) {
      // A zip of a class often holds one folder, and the class is in that. A broken zip beside folders is a student's.
      const mayBeClass = child === wrapped && !this.hasOwnFile(child) && (isOnlyFolder || !child.fault);
      const placementOfClass = placement === "alone" && !isOnlyFolder ? "among-paths" : placement;
      this.place(child, siteNames.get(child), parent, mayBeClass ? placementOfClass : "in-class");
    }
  }

  private isClass(folder: Item, placement: Placement): boolean {
    const children = (folder.children ?? []).filter(({ skipped }) => !skipped);
    const siteNames = siteNamesAmong(children);
    if ([...siteNames].some(([item, { page }]) => page || this.bestFit(item) <= FIT.other)) return true;
    if (siteNames.size > 0 && !children.some((child) => this.hasWork(child))) return true;

    const wrapped = this.onlyFolderWithWork(folder);
    if (wrapped) {
      const namesAStudent = !PART_OF_WORK.test(wrapped.name) && wrapped.name.toLowerCase() !== this.wanted.stem;
      if (placement === "alone" && namesAStudent) return true;
      return this.isClass(wrapped, placement === "alone" ? "among-paths" : placement);
    }
    const named = children.filter((child) => this.bestFit(child) <= FIT.prefixed);
    if (placement === "in-class") {
      const folders = named.filter((child) => child.children);
      return !this.hasOwnFile(folder) && folders.length >= OTHERS_IN_A_CLASS[placement];
    }
    if (this.hasOwnFile(folder)) return named.length - 1 >= OTHERS_IN_A_CLASS[placement];
    return (
      placement === "alone" || children.filter((child) => this.hasWork(child)).length >= OTHERS_IN_A_CLASS[placement]
    );
  }

  /** The folder or zip in this one that holds all of its work, if there is one. */
  private onlyFolderWithWork({ children = [] }: Item): Item | undefined {
    const withWork = children.filter((child) => this.hasWork(child));
    return withWork.length === 1 && withWork[0].children ? withWork[0] : undefined;
  }

  /** Whether the wanted file is directly in the folder. */
  private hasOwnFile({ children = [] }: Item): boolean {
    return children.some((child) => !child.children && this.bestFit(child) <= FIT.copy);
  }

  private hasWork(item: Item): boolean {
    return this.bestFit(item) <= FIT.other;
  }

  /** The best fit of any file at or below the item. A zip that cannot be opened may hold anything. */
  private bestFit(item: Item): number {
    if (item.skipped || item.name === "node_modules") return FIT.none;
    if (item.fault) return FIT.other;
    if (!item.children) return fitOf(item.name, this.wanted);
    return item.children.reduce<number>((best, child) => Math.min(best, this.bestFit(child)), FIT.none);
  }
}

function folderName({ name, file }: Item): string {
  return file ? stemOf(name) : name;
}

/** Canvas gives each upload a number of its own, so names such as hw_1_2026_ada.py and hw_1_2026_bo.py are not its. */
function siteNamesAmong(items: readonly Item[]): Map<Item, SiteName> {
  const named = items.flatMap((item) => {
    const siteName = siteNameOf(item.name);
    return siteName ? [{ item, siteName }] : [];
  });
  const uploadOf = ({ name, id, upload }: SiteName): string => `${name} ${id} ${upload}`;
  const filesByUpload = new Map<string, Set<string>>();
  for (const { siteName } of named) {
    const files = filesByUpload.get(uploadOf(siteName)) ?? new Set();
    filesByUpload.set(uploadOf(siteName), files.add(stemOf(siteName.original)));
  }
  const genuine = named.filter(({ siteName }) => !siteName.upload || filesByUpload.get(uploadOf(siteName))?.size === 1);
  return new Map(genuine.map(({ item, siteName }) => [item, siteName]));
}
