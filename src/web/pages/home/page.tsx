/**
 * The app's first page. It offers today's puzzle, the next lesson and unfinished games, above the tabs Play, Learn and
 * Build.
 */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LESSON_TOPICS } from "../../../course/lessons/topics.ts";
import { CARDS } from "../../games/cards.ts";
import { TodaysPuzzle } from "../../puzzles/TodaysPuzzle.tsx";
import { href } from "../../router.ts";
import { SavedGameList } from "../../session/SavedGameList.tsx";
import { watchReplay } from "../../session/watch-replay.ts";
import { progressIn } from "../../storage/items/lessons.ts";
import { isUnfinished, savedGames } from "../../storage/items/saved-games.ts";
import { pickFile, useFileDrop } from "../../ui/files.ts";
import { today } from "../../ui/text.ts";
import { GameCard } from "./GameCard.tsx";
import "./home.css";

const GAMES_SHOWN_AT_FIRST = 2;

/** The cards on the tabs Learn and Build. `line` is the sentence under a card's title. */
const LINKS_BY_TAB = {
  Learn: [
    { path: "lessons", title: "Lessons", line: "Short ones, from a ghost's turn to neural networks." },
    { path: "projects", title: "Projects", line: "Programming tasks that mark themselves." },
    { path: "homework", title: "Homework", line: "One link for the class, other numbers for everyone." },
  ],
  Build: [
    { path: "workshop", title: "Workshop", line: "Write a bot or a ghost, and watch it play." },
    { path: "editor", title: "Maze editor", line: "Draw, import or generate a maze or a puzzle." },
  ],
};
const TABS = ["Play", "Learn", "Build"] as const;

/** The home page's tab that is open. It outlasts the page, so that Back finds it as it was left. */
const openTab = signal<(typeof TABS)[number]>("Play");

export default function HomePage(): JSX.Element {
  useEffect(() => {
    document.title = "Ghostlight";
  }, []);
  useFileDrop(watchReplay);
  return (
    <div class="home">
      <header>
        <div class="home-lamp" aria-hidden="true" />
        <h1>Ghostlight</h1>
        <p>A ghost arcade where you can watch the ghosts think.</p>
      </header>
      <main>
        <div class="home-top">
          <div class="home-starts">
            <TodaysPuzzle />
            <NextLesson />
          </div>
          <CarryOn />
          <nav class="home-ways" aria-label="Ways in">
            {TABS.map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === openTab.value}
                onClick={() => (openTab.value = name)}
              >
                {name}
              </button>
            ))}
          </nav>
        </div>
        <div class={openTab.value === "Play" ? "home-games" : "home-rooms"}>
          {openTab.value === "Play"
            ? CARDS.map((game) => <GameCard key={game.id} {...game} />)
            : LINKS_BY_TAB[openTab.value].map(({ path, title, line }) => (
                <a key={path} class="home-card" href={href(path)}>
                  <div>
                    <h2>{title}</h2>
                    <p>{line}</p>
                  </div>
                </a>
              ))}
        </div>
      </main>
      <footer>
        <div class="row">
          <a class="button" href={href("play/arcade", { daily: today() })}>
            Daily challenge
          </a>
          <button type="button" onClick={() => pickFile(watchReplay)}>
            Open a replay
          </button>
          <a class="button" href={href("settings")}>
            Settings
          </a>
        </div>
        <p class="dim">No account, and nothing leaves your device.</p>
      </footer>
    </div>
  );
}

/** Leads straight into the first lesson that has not been finished. */
function NextLesson(): JSX.Element | null {
  const index = LESSON_TOPICS.findIndex((topic) => !progressIn(topic).finished);
  if (index < 0) return null;
  return (
    <a class="button" href={href(`lessons/${LESSON_TOPICS[index]}`)}>
      Lesson {index + 1}
    </a>
  );
}

/** Lists the unfinished games, so that the player can continue one. */
function CarryOn(): JSX.Element | null {
  const games = savedGames.value.filter(isUnfinished);
  if (games.length === 0) return null;
  return (
    <section class="home-carry-on" aria-label="Carry on">
      <h2>Carry on</h2>
      <SavedGameList games={games.slice(0, GAMES_SHOWN_AT_FIRST)} />
      {games.length > GAMES_SHOWN_AT_FIRST && (
        <details>
          <summary>{games.length - GAMES_SHOWN_AT_FIRST} more</summary>
          <SavedGameList games={games.slice(GAMES_SHOWN_AT_FIRST)} />
        </details>
      )}
    </section>
  );
}
