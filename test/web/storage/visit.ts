import "../browser-globals.ts";
import { beforeEach, vi } from "vitest";
import { storage } from "../browser-globals.ts";

beforeEach(() => {
  storage.items.clear();
  storage.isFull = false;
  storage.room = Infinity;
});

/** Loads the app's storage afresh, as a reload or a second tab does. It knows only what the browser holds. */
export async function visit() {
  vi.resetModules();
  const app = {
    ...(await import("../../../src/web/storage/backup.ts")),
    ...(await import("../../../src/web/storage/writes.ts")),
    ...(await import("../../../src/web/storage/recently-deleted.ts")),
    ...(await import("../../../src/web/storage/items/homework-work.ts")),
    ...(await import("../../../src/web/storage/items/mazes.ts")),
    ...(await import("../../../src/web/storage/items/project-work.ts")),
    ...(await import("../../../src/web/storage/items/saved-games.ts")),
    ...(await import("../../../src/web/storage/items/settings.ts")),
    ...(await import("../../../src/web/storage/items/workshop-drafts.ts")),
  };
  return {
    ...app,
    mazeTitles: () => app.savedMazes.latest().map(({ title }) => title),
    /** As in "deleted Attic". */
    deletedTitles: () =>
      app.recentlyDeleted
        .latest()
        .map(({ kind, cause, data }) => `${cause} ${app.DELETABLES.get(kind).describe(data).title}`),
  };
}

export const mazeCalled = (title, id = title) => ({ id, title, rows: ["#####", "#P..#", "#####"] });
