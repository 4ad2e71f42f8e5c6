/**
 * The buttons for a turn of Ghost Buster, such as Read (take a sensor reading, for one credit) and Bust (guess the
 * hidden ghost's cell), and the warning before the last credit is spent. The `controller` holds the page's state and
 * plays the moves. Its `session` is the game, and its `aim` is the cell that the next move acts on.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { useOpenReview } from "../../review/ReviewButton.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Controller, SensorChoice } from "./Controller.ts";

const READ_LABELS: Record<SensorChoice, string> = { both: "Read", color: "Read color", direction: "Read arrow" };

interface MoveButton {
  readonly label: string;
  /** The name of the cell that the move acts on, such as "(8, 1)". */
  readonly cell?: string;
  readonly class?: string;
  readonly isDisabled?: boolean;
  /** Set on a button that is meant to be pressed again and again. On any other, a double tap counts once. */
  readonly repeats?: true;
  onPress(): void;
}

/** The buttons for what the player can do now. The main one comes first, and keeps the focus when it changes. */
export function MoveButtons({ controller, onNewGame }: { controller: Controller; onNewGame(): void }): JSX.Element {
  const openReview = useOpenReview();
  const moves = moveButtonsFor(controller, onNewGame, () => openReview?.());
  const box = useRef<HTMLDivElement>(null);
  const hadFocus = box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) box.current?.querySelector("button")?.focus();
  }, [moves.length, moves[0].label]);
  return (
    <div class="gb-moves" ref={box}>
      {moves.map((move, index) => (
        <button
          key={index}
          type="button"
          class={index === 0 ? "primary" : move.class}
          aria-description={move.cell}
          disabled={move.isDisabled}
          data-repeats={move.repeats}
          onClick={move.onPress}
        >
          {move.label} {move.cell && <span aria-hidden="true">{move.cell}</span>}
        </button>
      ))}
    </div>
  );
}

function moveButtonsFor(controller: Controller, onNewGame: () => void, onReview: () => void): MoveButton[] {
  const { session } = controller;
  // The player is looking at an earlier turn.
  if (controller.isLookingBack.value) return [{ label: "Back to now", onPress: () => controller.returnToPresent() }];
  const isOver = session.status.value !== "playing";
  const newGame = { label: "New game", onPress: onNewGame };
  // `isPlaying` says whether the player has the controls, which is not so while a bot or a recording is watched.
  if (!session.isPlaying.value) {
    // "Next turn" stays in its place at the end, as a thumb that is stepping may press there once more.
    return [
      { label: "Next turn", repeats: true, isDisabled: !session.canRun(), onPress: () => session.stepTick() },
      isOver ? newGame : { label: "Play on from here", onPress: () => session.playOnFromHere() },
    ];
  }
  if (isOver) return [newGame, { label: "Review", onPress: onReview }];
  const cell = nameCell(controller.board.cells[controller.aim.value]);
  return [
    { label: READ_LABELS[controller.nextSensors.value], cell, onPress: () => controller.read() },
    { label: "Bust", cell, class: "gb-bust", isDisabled: !controller.canBust.value, onPress: () => controller.bust() },
  ];
}

/** The extra buttons of the sandbox, where a user plays by their own rules. A drift is one random step of the ghost. */
export function SandboxMoves({ controller, onEdit }: { controller: Controller; onEdit(): void }): JSX.Element {
  const { tick } = controller.session.state;
  return (
    <div class="gb-sandbox-moves">
      <button
        type="button"
        data-repeats
        disabled={!controller.canMove.value}
        onClick={() => controller.play({ type: "drift" })}
      >
        Time passes
      </button>
      <button type="button" data-repeats disabled={tick === 0} onClick={() => controller.undo()}>
        Undo
      </button>
      <button type="button" onClick={onEdit}>
        Edit rules
      </button>
    </div>
  );
}

export function LastCreditDialog({ controller }: { controller: Controller }): JSX.Element {
  const isSure = useRef(false);
  // The reading waits for the dialog to close, which is what hands the focus back to the grid.
  const close = (): void => {
    controller.asksToSpendLast.value = false;
    const skipsWarning = true;
    if (isSure.current) controller.read(skipsWarning);
  };
  return (
    <Dialog title="This is your last credit" onClose={close}>
      <p>A reading would spend it and lose the game. A bust that hits costs nothing.</p>
      <form method="dialog" class="row">
        <button type="submit" class="primary">
          Keep it
        </button>
        <button
          type="submit"
          onClick={() => {
            isSure.current = true;
          }}
        >
          Read anyway
        </button>
      </form>
    </Dialog>
  );
}
