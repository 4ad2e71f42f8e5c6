/**
 * The main area of the workshop, the page on which users write code, with the code editor beside the results. A draft
 * is a user's own program: a bot that plays a game, or a rule that gives a ghost its target. It can be run in three
 * ways: one game to watch, a contest over many seeds, or a duel, in which the user plays against their own rule.
 */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { GAMES } from "../../../catalog.ts";
import { DEFAULT_SEED } from "../../../core/setup.ts";
import { capitalize } from "../../../core/wording.ts";
import { CLASSIC_CAST } from "../../../games/four-ghosts/cast.ts";
import { Editor } from "../../code/Editor.tsx";
import { PythonProgress } from "../../code/PythonProgress.tsx";
import { changeDraft, type WorkshopDraft } from "../../storage/items/workshop-drafts.ts";
import { Chart } from "./Chart.tsx";
import { SEED_COUNT } from "./contest.ts";
import { Duel } from "./Duel.tsx";
import { Reference } from "./Reference.tsx";
import type { RunFault } from "./sandbox/protocol.ts";
import { changeOfGame } from "./templates.ts";
import { isSameProgram, useRuns } from "./useRuns.ts";
import { Watched } from "./Watched.tsx";

/**
 * The menu for each kind of draft, with the field of the draft that it sets: a bot plays a game, and a rule steers one
 * of the four classic ghosts. Each choice is a value and its label.
 */
const SUBJECTS = {
  bot: { label: "Game", field: "game", choices: GAMES.map(({ id, title }) => [id, title]) },
  rule: {
    label: "Steers",
    field: "ghost",
    choices: [...CLASSIC_CAST.map(({ name }) => [name, capitalize(name)]), ["all", "All four"]],
  },
} as const;

/** One draft: its code, the ways to run it, and what came of the last run. */
export function Workbench({ draft }: { draft: WorkshopDraft }): JSX.Element {
  const { run, contest, watch, startContest, startDuel, endDuel, stop } = useRuns(draft);
  // `run` is the latest run. `watched` is its game, if it was one to watch, and `program` is the draft as it was then.
  const { busy = false, watched } = run ?? {};
  const isCurrent = run !== null && isSameProgram(run.program, draft);
  const fault = run?.fault;
  const isContest = run?.kind === "contest";
  const [seed, setSeed] = useState(`${DEFAULT_SEED}`);
  const { label, field, choices } = SUBJECTS[draft.kind];
  const codeSection = useRef<HTMLElement>(null);
  const form = useRef<HTMLFormElement>(null);
  const outcomeSection = useRef<HTMLElement>(null);

  function watchSeed(chosen: number): void {
    setSeed(`${chosen}`);
    watch(chosen);
  }

  // On a phone the code and the outcome do not both fit, so show the one that matters now.
  useEffect(() => {
    if (!watched && !isContest && !fault) return;
    outcomeSection.current?.scrollTo(0, 0);
    (fault ? codeSection : form).current?.scrollIntoView({ block: "start" });
  }, [watched, isContest && contest, fault]);

  return (
    <>
      <section ref={codeSection} class="workshop-code" aria-label="Your code">
        {!draft.allowed && (
          <div class="workshop-warning" role="alert">
            <p>This code came from a link or a file. It will not run until you have read it and said so.</p>
            <button type="button" onClick={() => changeDraft(draft.id, { allowed: true })}>
              Allow it to run
            </button>
          </div>
        )}
        <Editor
          code={draft.code}
          language={draft.language ?? "js"}
          fault={(isCurrent && fault) || null}
          onChange={(text) => changeDraft(draft.id, { code: text })}
          onRun={() => form.current?.requestSubmit()}
        />
        <p id="editor-keys" class="dim">
          Ctrl+Enter or ⌘Enter watches a game. Esc, then Tab, leaves the editor.
        </p>
        {draft.language === "python" && <PythonProgress />}
        <div role="alert">{fault && <FaultMessage fault={fault} onWatch={isContest ? watchSeed : undefined} />}</div>
        <form
          ref={form}
          class="workshop-run"
          onSubmit={(event) => {
            event.preventDefault();
            watch(Number(seed));
          }}
        >
          <label>
            {label}
            <select
              value={draft[field]}
              onChange={({ currentTarget: { value } }) =>
                changeDraft(draft.id, field === "game" ? changeOfGame(draft, value) : { ghost: value })
              }
            >
              {choices.map(([value, title]) => (
                <option key={value} value={value}>
                  {title}
                </option>
              ))}
            </select>
          </label>
          <label>
            Seed
            <input
              type="number"
              required
              min={0}
              max={Number.MAX_SAFE_INTEGER}
              value={seed}
              onInput={(event) => setSeed(event.currentTarget.value)}
            />
          </label>
          <div class="row">
            <button type="submit" class="primary" disabled={!draft.allowed}>
              Watch
            </button>
            {draft.kind === "rule" && (
              <button type="button" disabled={!draft.allowed} onClick={startDuel}>
                Play against it
              </button>
            )}
            <button type="button" disabled={!draft.allowed} onClick={startContest}>
              Run {SEED_COUNT} seeds
            </button>
            <button type="button" disabled={!busy} onClick={stop}>
              Stop
            </button>
          </div>
        </form>
      </section>
      <section ref={outcomeSection} class="workshop-outcome" aria-label="What it did">
        <p role="status" class={busy && !isContest ? "dim" : "visually-hidden"}>
          {busy ? "Playing…" : run && "The run is over."}
        </p>
        {watched && !isCurrent && <OutOfDate what="game" />}
        {watched && <Watched watched={watched} />}
        {contest && !isSameProgram(contest.program, draft) && <OutOfDate what="chart" />}
        {contest && (
          <Chart contestants={contest.contestants} onWatch={isSameProgram(contest.program, draft) ? watchSeed : null} />
        )}
        <details open={!watched?.session && !contest && !busy}>
          <summary>How to write {draft.kind === "bot" ? "a bot" : "a ghost's rule"}</summary>
          <Reference kind={draft.kind} game={draft.game} language={draft.language} />
        </details>
      </section>
      {run?.kind === "duel" && busy && <Duel program={run.program} onEnd={endDuel} />}
    </>
  );
}

function OutOfDate({ what }: { what: string }): JSX.Element {
  return (
    <p class="workshop-warning workshop-stale">
      This {what} is out of date: the code or what it plays has changed since.
    </p>
  );
}

function FaultMessage({ fault, onWatch }: { fault: RunFault; onWatch?(seed: number): void }): JSX.Element {
  const { message, place, loops = [], seed, tick } = fault;
  return (
    <div class="workshop-problem">
      <p>
        {place && <b>Line {place.line}: </b>}
        {message}{" "}
        {loops.length > 1 && `The loops that were running, outermost first, are on lines ${loops.join(", ")}. `}
        {seed !== undefined && (
          <span class="dim">
            (seed {seed}
            {tick !== undefined && `, after tick ${tick}`})
          </span>
        )}
      </p>
      {onWatch && seed !== undefined && (
        <button type="button" onClick={() => onWatch(seed)}>
          Watch that game
        </button>
      )}
    </div>
  );
}
