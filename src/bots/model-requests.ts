/**
 * Answers the requests by which a bot in another process uses the forward model, the copy of a game in which it tries
 * moves. The models stay in this process, and the bot refers to them by number. docs/protocol.md describes the
 * requests.
 */
import * as v from "valibot";
import type { Places } from "../core/abilities.ts";
import { InputError } from "../core/errors.ts";
import { type BeliefModel, type ForwardModel, hasBeliefs } from "./forward-model.ts";

/**
 * A round trip takes as long as computing some tens of positions, so a reply carries a tree of them: about this many at
 * most.
 */
const MAX_POSITIONS = 1000;

/** Keeps the objects, such as models, that the other process refers to by a number: their handle. */
export class Handles {
  private readonly objects = new Map<number, unknown>();
  private latest = 0;

  add(object: unknown): number {
    this.latest++;
    this.objects.set(this.latest, object);
    return this.latest;
  }

  get(handle: unknown): unknown {
    if (this.objects.has(handle as number)) return this.objects.get(handle as number);
    throw new InputError("no-model", "That model is gone: it was released, or its game is over.");
  }

  release(handles: readonly number[] = []): void {
    for (const handle of handles) this.objects.delete(handle);
  }

  clear(): void {
    this.objects.clear();
  }
}

/**
 * One position as it is sent. It is a list, because in an object the names would be most of the text. `agent` says
 * whose move it is, with 0 for the player. On a ghost's move, `probabilities` has the chance of each `legal` move.
 */
export type ModelNode = [
  agent: number,
  status: string,
  score: number,
  lives: number,
  dotsLeft: number,
  tick: number,
  legal: unknown[],
  probabilities: number[],
  successors: ModelNode[] | null,
  snapshot?: unknown,
];

/** The index of each field in a `ModelNode`. */
export const NODE = {
  agent: 0,
  status: 1,
  score: 2,
  lives: 3,
  dotsLeft: 4,
  tick: 5,
  legal: 6,
  probabilities: 7,
  successors: 8,
  snapshot: 9,
} as const;

export function nodeOf(model: ForwardModel): ModelNode {
  const { agent, status, score, lives, dotsLeft, tick, legal, probabilities } = model;
  return [agent, status, score, lives, dotsLeft, tick, legal, probabilities, null];
}

/** The tree is built breadth first, so that the limit cuts off the deepest positions. */
function treeOf(root: ForwardModel, depth: number, withSnapshots: boolean): ModelNode {
  const tree = nodeOf(root);
  const queue = [{ model: root, node: tree, pliesLeft: depth }];
  for (const { model, node, pliesLeft } of queue) {
    if (withSnapshots) node.push(model.snapshot());
    if (pliesLeft === 0 || queue.length > MAX_POSITIONS) continue;
    node[NODE.successors] = node[NODE.legal].map((move) => {
      const successor = model.successor(move);
      const next = nodeOf(successor);
      queue.push({ model: successor, node: next, pliesLeft: pliesLeft - 1 });
      return next;
    });
  }
  return tree;
}

/**
 * A request is about the position that the moves in `path` lead to from `model`. "expand" returns its tree to `depth`.
 * "play" first takes `action`, and "suppose" first puts hidden opponents on `places`. "observe" returns what a bot
 * would be shown, and "beliefs" returns the chances of where the opponents are. `snapshots` adds a description of the
 * board to each node, and `release` lists the handles that are no longer needed.
 */
const REQUEST = v.object({
  request: v.picklist(["expand", "play", "observe", "beliefs", "suppose"]),
  model: v.number(),
  path: v.optional(v.array(v.unknown()), []),
  action: v.optional(v.unknown()),
  places: v.optional(v.unknown()),
  depth: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 1),
  snapshots: v.optional(v.boolean(), false),
  release: v.optional(v.array(v.number())),
});

/** Throws an InputError for a request that is malformed, or a move that is not legal. */
export function answerModelRequest(handles: Handles, data: unknown): object {
  const parsed = v.safeParse(REQUEST, data, { abortEarly: true });
  if (!parsed.success)
    throw new InputError("bad-request", `The request's "${v.getDotPath(parsed.issues[0])}" is missing or wrong.`);
  const { request, path, action, places, depth, snapshots, release } = parsed.output;
  handles.release(release);
  let model = handles.get(parsed.output.model) as ForwardModel;
  for (const move of path) model = model.successor(move);
  if (request === "observe") return { observation: model.observe() };
  if (request === "beliefs") return { beliefs: withBeliefs(model).beliefs() };
  if (request === "suppose") model = withBeliefs(model).suppose(places as Places | undefined);
  if (request === "play") {
    model = model.clone();
    model.play(action);
  }
  return { model: handles.add(model), tree: treeOf(model, depth, snapshots) };
}

function withBeliefs(model: ForwardModel): BeliefModel {
  if (hasBeliefs(model)) return model;
  throw new InputError("no-model", "This game's model has no beliefs, and nothing to suppose.");
}

/** The reply that reports an error to the other process. */
export function refusalOf({ code, message, place }: InputError): object {
  return { error: { code, message, ...place } };
}

/** The answer to a request, or the refusal of one that is wrong. */
export function replyToModelRequest(handles: Handles, request: unknown): object {
  try {
    return answerModelRequest(handles, request);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refusalOf(error);
  }
}
