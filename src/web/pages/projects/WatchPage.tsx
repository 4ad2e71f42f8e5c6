/**
 * The page that shows a student's code at work, after it was checked on the command line. That check writes a JSON file
 * of pictures, which are step-by-step drawings, and of game replays. The page fetches the file from `ghostlight project
 * watch`, or the student opens it by hand.
 */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { InputError } from "../../../core/errors.ts";
import { readPictures, type TitledPicture } from "../../../course/projects/pictures.ts";
import { amendAddress, href, navigate, type Route } from "../../router.ts";
import { pickFile, readFileText, useFileDrop } from "../../ui/files.ts";
import { complain } from "../../ui/notices.tsx";
import { Page } from "../../ui/Page.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";
import { ResultCard } from "./ResultCard.tsx";

/** This is enough for several games, with the bot's reasons for its moves, for each of a dozen questions. */
export const MAX_PICTURES_MEGABYTES = 64;

/** The file that was read last. The same text is not parsed again, so that its cards and pictures keep their state. */
const latestFile = signal<{ readonly text: string; readonly results: readonly TitledPicture[] } | null>(null);

function loadPictures(text: string): void {
  if (latestFile.peek()?.text !== text) latestFile.value = { text, results: readPictures(text) };
}

/** Throws an InputError if the text is not a file of pictures. */
export function showPictures(text: string): void {
  loadPictures(text);
  navigate("projects/watch");
}

/** Only a file that lies beside the app is fetched, whatever a link says. */
async function fetchPictures(name: string): Promise<true> {
  const isBesideApp = /^\w[\w.-]*\.json$/.test(name);
  const response = isBesideApp ? await fetch(name, { cache: "no-store" }).catch(() => null) : null;
  if (!response?.ok) {
    throw new InputError("no-pictures", 'The pictures are not being served. Run "ghostlight project watch" again.');
  }
  loadPictures(await response.text());
  return true;
}

export function WatchPage({ route }: { route: Route }): JSX.Element {
  const file = route.params.get("file");
  const question = route.params.get("question");
  const { value: isLoaded, error } = useLoaded(async () => file === null || fetchPictures(file), [file]);
  const results = isLoaded ? latestFile.value?.results : undefined;

  useEffect(() => {
    const cards = [...document.querySelectorAll<HTMLElement>("[data-question]")];
    cards.find(({ dataset }) => dataset.question === question)?.scrollIntoView();
  }, [results, question]);

  function open(chosen: File): void {
    readFileText(chosen, MAX_PICTURES_MEGABYTES).then(showPictures).catch(complain);
  }
  useFileDrop(open);

  return (
    <Page title="Your code at work" back={{ href: href("projects"), label: "All projects" }}>
      {error instanceof Error && <p role="alert">{error.message}</p>}
      {results?.length === 0 && <p>There is nothing to show yet. Write a function, and check again.</p>}
      {results?.map((result) => (
        <ResultCard
          key={result}
          result={result}
          startsOpen
          onWatch={() => amendAddress(route, { file, question: result.id })}
        />
      ))}
      <p>
        <button type="button" onClick={() => pickFile(open)}>
          Open pictures from the command line
        </button>
      </p>
    </Page>
  );
}
