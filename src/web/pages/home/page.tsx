import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { href } from "../../router.ts";
import { watchReplay } from "../../session/handover.ts";
import { pickFile, useFileDrop } from "../../ui/files.ts";
import { today } from "../../ui/text.ts";
import { GameCard, type Listing } from "./GameCard.tsx";
import "./home.css";

const GAMES: readonly Listing[] = [
  {
    id: "dot-muncher",
    title: "Dot Muncher",
    kind: "Chase",
    line: "Eat every dot, and turn the tables with a pellet. Start here.",
  },
  {
    id: "four-ghosts",
    title: "Four Ghosts",
    kind: "Chase",
    line: "The four classic personalities, and nothing to save you but wits.",
  },
  {
    id: "arcade",
    title: "Arcade",
    kind: "Chase",
    line: "The full coin-op rules: waves, fruit, cornering and endless levels.",
  },
  {
    id: "ghost-buster",
    title: "Ghost Buster",
    kind: "Bayes' rule",
    line: "One hidden ghost, two noisy sensors, fifteen credits.",
  },
  {
    id: "hunt",
    title: "Hunt",
    kind: "Bayes' rule",
    line: "Track four unseen ghosts through the dark by how they think.",
  },
  {
    id: "classroom",
    title: "Classroom",
    kind: "Turn by turn",
    line: "The rules that AI courses grade on. Take all the time you like.",
  },
];

const ROOMS = [
  { path: "lessons", title: "Lessons", line: "Six short ones, from a ghost's turn to tracking." },
  { path: "homework", title: "Homework", line: "One link for the class, other numbers for everyone." },
  { path: "workshop", title: "Workshop", line: "Write a bot or a ghost, and watch it play." },
  { path: "editor", title: "Maze editor", line: "Draw, import or generate a maze of your own." },
];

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
        <div class="home-games">
          {GAMES.map((game) => (
            <GameCard key={game.id} {...game} />
          ))}
        </div>
        <nav class="home-rooms" aria-label="Learn and build">
          {ROOMS.map(({ path, title, line }) => (
            <a key={path} class="home-card" href={href(path)}>
              <div>
                <h2>{title}</h2>
                <p>{line}</p>
              </div>
            </a>
          ))}
        </nav>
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
