/**
 * The entry to the workshop, where users write a bot or a ghost's targeting rule and watch it play. Each such program
 * is kept in the browser as a draft.
 */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { findGame } from "../../../catalog.ts";
import { type PageProps, redirect } from "../../router.ts";
import { addDraft, drafts, type WorkshopProgram } from "../../storage/items/workshop-drafts.ts";
import { useFileDrop } from "../../ui/files.ts";
import { complain } from "../../ui/notices.tsx";
import { TopBar } from "../../ui/Page.tsx";
import { DraftBar } from "./DraftBar.tsx";
import { programFromFile, programFromLink } from "./sharing.ts";
import { TEMPLATES } from "./templates.ts";
import { Workbench } from "./Workbench.tsx";
import "./workshop.css";

/** Whether a new draft's code may run before the user has allowed it. */
const MAY_RUN = true;
const MAY_NOT_RUN = false;

/** The workshop's page. `?draft=` names the draft that is open, and `?code=` brings one from a link. */
export default function Workshop({ route: { params } }: PageProps): JSX.Element {
  const draft = drafts.value.find(({ id }) => `${id}` === params.get("draft")) ?? drafts.value.at(-1);

  // A tab that went on showing "the latest draft" would jump to any that another tab adds.
  useLayoutEffect(() => {
    if (draft && params.get("draft") !== `${draft.id}` && !params.has("code")) showDraft(draft.id);
  }, [draft?.id, params]);
  useLayoutEffect(() => {
    const link = params.get("code");
    try {
      if (link !== null) openSharedProgram(programFromLink(link));
    } catch (error) {
      complain(error);
      redirect("workshop");
    }
  }, [params]);
  useLayoutEffect(() => {
    // A first visit starts with the first template, without its description.
    const { about: _, ...first } = TEMPLATES[0];
    if (drafts.value.length === 0) addDraft(first, MAY_RUN);
  }, [draft]);

  function openFile(file: File): void {
    programFromFile(file, draft ?? TEMPLATES[0])
      .then(openSharedProgram)
      .catch(complain);
  }
  useFileDrop(openFile);

  return (
    <div class="workshop">
      <TopBar title="Workshop">{draft && <DraftBar draft={draft} onChoose={showDraft} onFile={openFile} />}</TopBar>
      <main>{draft && <Workbench key={draft.id} draft={draft} />}</main>
    </div>
  );
}

/** Opens someone else's code as a draft of its own, so that it replaces nothing. It may not run until it is allowed. */
function openSharedProgram(program: WorkshopProgram): void {
  const game = findGame(program.game).id;
  // `ghost` names the ghost that a targeting rule steers.
  const known = drafts.value.find(
    (draft) => draft.code === program.code && draft.game === game && draft.ghost === program.ghost,
  );
  showDraft((known ?? addDraft({ ...program, game }, MAY_NOT_RUN)).id);
}

function showDraft(id: number): void {
  redirect("workshop", { draft: id });
}
