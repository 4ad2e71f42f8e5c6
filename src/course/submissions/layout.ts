/**
 * Works out which student each file, folder or zip belongs to, in whatever a teacher gives to be marked. A name from a
 * course's site, such as Canvas, says so itself. Otherwise, each folder, zip or loose file of code in a class is one
 * student's. Here a class is a folder or zip that holds many students' work, and the hard part is to tell it from one
 * student's folder.
 *
 * A file's fit says how well its name matches the wanted one, such as search.py, and lower is better (see FIT). Work is
 * any file of the wanted type that is not a test. For search.py, the fits from best to worst are `exact`, `copy`
 * (search-1.py), `prefixed` (ada_search.py), `other` (mine.py), `test` and `none`.
 *
 * In a tree of files, a folder has `children`, and a zip has both `children` and `file`. `skipped` is the reason why an
 * item is ignored, and `fault` is the reason why a zip cannot be opened.
 */
import { type SiteName, siteNameOf } from "./site-names.ts";
import { type FileTreeNode, unusedIn } from "./tree.ts";
import type { UnusedFile } from "./unused.ts";
import { FIT, fitOf, stemOf, type WantedFile } from "./wanted.ts";

/** A file, folder or zip that belongs to one student. A site lists files one by one, so a student may have several. */
export interface StudentItem {
  readonly item: FileTreeNode;
  /** The student's name. */
  readonly name: string;
  /** What the course's site put into the item's name. It is null if the name is not from a site. */
  readonly siteName: SiteName | null;
  /** The path of the class that the item is in. */
  readonly classPath: string;
  /** The path that the user gave, which leads to the item. */
  readonly givenPath: string;
}

/** Where a folder stands: it is the only path given, it is one of several, or it is inside a class. */
type Placement = "alone" | "among-paths" | "in-class";

/** A folder that looks like one student's is still taken for a class if it holds the work of this many others. */
const MIN_OTHER_STUDENTS: Readonly<Record<Placement, number>> = { alone: 1, "among-paths": 2, "in-class": 3 };
/** A folder with such a name is a part of someone's work, and names no student. */
const GENERIC_FOLDER_NAME = /^(src|source|code|work|project|submission|solution)s?[\s_-]?\d*$/i;

/** The constructor walks the trees of files, and sorts all that is in them into `studentItems` and `unused`. */
export class SubmissionSorter {
  readonly studentItems: StudentItem[] = [];
  readonly unused: UnusedFile[] = [];
  private readonly wanted: WantedFile;
  private givenPath = "";

  /** `parentNames` has, for each tree, the name of the folder that holds it. */
  constructor(trees: readonly FileTreeNode[], parentNames: readonly (string | undefined)[], wanted: WantedFile) {
    this.wanted = wanted;
    const siteNames = siteNamesAmong(trees);
    for (const [index, tree] of trees.entries()) {
      this.givenPath = tree.path;
      const placement = trees.length === 1 ? "alone" : "among-paths";
      this.place(tree, siteNames.get(tree), { name: parentNames[index], path: "" }, placement);
    }
  }

  private place(
    item: FileTreeNode,
    siteName: SiteName | undefined,
    parent: { name?: string; path: string },
    placement: Placement,
  ): void {
    const studentItem = { item, siteName: siteName ?? null, classPath: parent.path, givenPath: this.givenPath };
    const fit = fitOf(item.name, this.wanted);
    if (item.skipped) {
      this.unused.push(...unusedIn(item, item.skipped));
    } else if (siteName) {
      this.studentItems.push({ ...studentItem, name: siteName.name });
    } else if (item.fault && placement !== "in-class") {
      // This zip cannot be opened, and it may hold a whole class.
      throw item.fault;
    } else if (item.children && this.isClass(item, placement)) {
      this.placeClass(item, placement);
    } else if (item.children) {
      this.studentItems.push({ ...studentItem, name: folderName(item) });
    } else if (fit === FIT.none) {
      this.unused.push(...unusedIn(item, "it is in no student's folder"));
    } else {
      this.studentItems.push({ ...studentItem, name: (fit === FIT.exact && parent.name) || stemOf(item.name) });
    }
  }

  private placeClass(folder: FileTreeNode, placement: Placement): void {
    const children = folder.children ?? [];
    const siteNames = siteNamesAmong(children);
    const innerFolder = this.onlyFolderWithWork(folder);
    const parent = { name: folderName(folder), path: folder.path };
    const isOnlyFolder = children.filter((child) => child.children).length === 1;
    for (const child of children) {
      // A zip of a class often holds one folder, and the class is in that. A broken zip beside folders is a student's.
      const mayBeClass = child === innerFolder && !this.holdsWantedFile(child) && (isOnlyFolder || !child.fault);
      const placementOfClass = placement === "alone" && !isOnlyFolder ? "among-paths" : placement;
      this.place(child, siteNames.get(child), parent, mayBeClass ? placementOfClass : "in-class");
    }
  }

  private isClass(folder: FileTreeNode, placement: Placement): boolean {
    const children = (folder.children ?? []).filter(({ skipped }) => !skipped);
    const siteNames = siteNamesAmong(children);
    // Names from a site mark a class, unless they are only on a student's other files, beside the real work.
    // A `page` is a file that the site itself wrote, such as a receipt.
    if ([...siteNames].some(([item, { page }]) => page || this.bestFit(item) <= FIT.other)) return true;
    if (siteNames.size > 0 && !children.some((child) => this.hasWork(child))) return true;

    // All the work is in one folder inside this one. That is either a class's only student, or a mere wrapper.
    const innerFolder = this.onlyFolderWithWork(folder);
    if (innerFolder) {
      const namesAStudent =
        !GENERIC_FOLDER_NAME.test(innerFolder.name) && innerFolder.name.toLowerCase() !== this.wanted.stem;
      if (placement === "alone" && namesAStudent) return true;
      return this.isClass(innerFolder, placement === "alone" ? "among-paths" : placement);
    }
    const withWantedName = children.filter((child) => this.bestFit(child) <= FIT.prefixed);
    if (placement === "in-class") {
      const folders = withWantedName.filter((child) => child.children);
      return !this.holdsWantedFile(folder) && folders.length >= MIN_OTHER_STUDENTS[placement];
    }
    if (this.holdsWantedFile(folder)) return withWantedName.length - 1 >= MIN_OTHER_STUDENTS[placement];
    if (placement === "alone") return true;
    return children.filter((child) => this.hasWork(child)).length >= MIN_OTHER_STUDENTS[placement];
  }

  /** The folder or zip in this one that holds all of its work, if there is one. */
  private onlyFolderWithWork({ children = [] }: FileTreeNode): FileTreeNode | undefined {
    const withWork = children.filter((child) => this.hasWork(child));
    return withWork.length === 1 && withWork[0].children ? withWork[0] : undefined;
  }

  /** Whether the wanted file is directly in the folder. */
  private holdsWantedFile({ children = [] }: FileTreeNode): boolean {
    return children.some((child) => !child.children && this.bestFit(child) <= FIT.copy);
  }

  private hasWork(item: FileTreeNode): boolean {
    return this.bestFit(item) <= FIT.other;
  }

  /** The best fit of any file at or below the item. A zip that cannot be opened may hold anything. */
  private bestFit(item: FileTreeNode): number {
    if (item.skipped || item.name === "node_modules") return FIT.none;
    if (item.fault) return FIT.other;
    if (!item.children) return fitOf(item.name, this.wanted);
    return item.children.reduce<number>((best, child) => Math.min(best, this.bestFit(child)), FIT.none);
  }
}

function folderName({ name, file }: FileTreeNode): string {
  return file ? stemOf(name) : name;
}

/**
 * Finds the items whose names are from a site. Canvas gives each upload a number of its own. So hw_1_2026_ada.py and
 * hw_1_2026_bo.py, which would share the number 2026, only look like its names.
 */
function siteNamesAmong(items: readonly FileTreeNode[]): Map<FileTreeNode, SiteName> {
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
