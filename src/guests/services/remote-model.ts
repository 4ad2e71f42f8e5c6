/**
 * A forward model, with which a bot looks ahead, for a game that runs in another process (the host). A request for each
 * position would be slow, so parts of the game tree are fetched ahead.
 *
 * A `ModelNode` is one position of that tree, sent as a list whose indexes are in `NODE`. Its `agent` is whoever is to
 * move, and a ply is one agent's move. A snapshot is a position written out as plain data. A request's `depth` is how
 * many plies of the tree the reply should hold, so 0 asks for the position alone.
 */
import type { ForwardModel } from "../../bots/forward-model.ts";
import { type ModelNode, NODE } from "../../bots/model-requests.ts";
import type { Places } from "../../core/abilities.ts";
import { InputError } from "../../core/errors.ts";
import type { Observation, Status } from "../../core/game.ts";

const MAX_PLIES_AHEAD = 8;

/** What the models of one game share. */
export class ModelChannel {
  /** Whether a search has asked for a snapshot, after which they are fetched ahead too. */
  wantsSnapshots = false;

  private readonly askHost: (request: object) => unknown;
  /** The numbers of positions that the host may now forget. */
  private readonly released: number[] = [];
  private readonly registry = new FinalizationRegistry<number>((number) => this.released.push(number));

  constructor(askHost: (request: object) => unknown) {
    this.askHost = askHost;
  }

  /** The host keeps the position with this number for as long as the returned handle lives. */
  hold(number: number): Handle {
    const handle = { channel: this, number };
    this.registry.register(handle, number);
    return handle;
  }

  ask<Reply>(request: object): Reply {
    const reply = this.askHost({ ...request, release: this.released.splice(0) }) as Reply & { error?: InputError };
    if (reply.error) throw new InputError(reply.error.code, reply.error.message);
    return reply;
  }
}

/** A position that the host keeps, under the number that it gave. */
interface Handle {
  readonly channel: ModelChannel;
  readonly number: number;
}

/**
 * A model that passes each request on to the host. `beliefs` gives the chances of where hidden figures are, and
 * `suppose` gives a model with them in certain places. The host refuses both in a game that does not offer them.
 */
export class RemoteModel implements ForwardModel {
  #handle: Handle;
  #node: ModelNode;
  /** The moves from the handle's position to this one. */
  #path: readonly unknown[];
  /** The plies from the root of the search to this position. */
  #depth: number;
  /** How deep the models that come from one root have gone. */
  #search: { deepest: number };

  constructor(handle: Handle, node: ModelNode, path: readonly unknown[] = [], depth = 0, search = { deepest: 0 }) {
    this.#handle = handle;
    this.#node = node;
    this.#path = path;
    this.#depth = depth;
    this.#search = search;
  }

  get agent(): number {
    return this.#node[NODE.agent];
  }

  get status(): Status {
    return this.#node[NODE.status] as Status;
  }

  get score(): number {
    return this.#node[NODE.score];
  }

  get lives(): number {
    return this.#node[NODE.lives];
  }

  get dotsLeft(): number {
    return this.#node[NODE.dotsLeft];
  }

  get tick(): number {
    return this.#node[NODE.tick];
  }

  get legal(): unknown[] {
    return this.#node[NODE.legal].slice();
  }

  get probabilities(): number[] {
    return this.#node[NODE.probabilities].slice();
  }

  successor(move: unknown): ForwardModel {
    const index = this.#node[NODE.legal].indexOf(move);
    // For an illegal move this request throws, with the engine's own reason.
    if (index < 0) this.#ask({ request: "expand", path: [...this.#path, move] });
    if (!this.#node[NODE.successors]) this.#fetch({ request: "expand", depth: this.#pliesToFetch() });
    const after = (this.#node[NODE.successors] as ModelNode[])[index];
    return new RemoteModel(this.#handle, after, [...this.#path, move], this.#depth + 1, this.#search);
  }

  play(action: unknown): void {
    this.#fetch({ request: "play", action, depth: 0 });
    this.#depth = 0;
    this.#search = { deepest: 0 };
  }

  clone(): ForwardModel {
    return new RemoteModel(this.#handle, this.#node, this.#path, this.#depth, this.#search);
  }

  observe(): Observation {
    return this.#ask<{ observation: Observation }>({ request: "observe" }).observation;
  }

  snapshot(): Observation {
    if (this.#node.length <= NODE.snapshot) {
      this.#handle.channel.wantsSnapshots = true;
      this.#fetch({ request: "expand", depth: 0 });
    }
    return this.#node[NODE.snapshot] as Observation;
  }

  beliefs(): number[][][] {
    return this.#ask<{ beliefs: number[][][] }>({ request: "beliefs" }).beliefs;
  }

  suppose(places?: Places): ForwardModel {
    const supposed = new RemoteModel(this.#handle, this.#node, this.#path);
    supposed.#fetch({ request: "suppose", places, depth: 0 });
    return supposed;
  }

  /**
   * How many plies to fetch from here, which is never deeper than the search has gone so far. A deep tree takes several
   * fetches. The first takes the remainder, so that the many fetches near the leaves each get `MAX_PLIES_AHEAD` plies.
   */
  #pliesToFetch(): number {
    this.#search.deepest = Math.max(this.#search.deepest, this.#depth + 1);
    return ((this.#search.deepest - this.#depth - 1) % MAX_PLIES_AHEAD) + 1;
  }

  #ask<Reply>(request: object): Reply {
    return this.#handle.channel.ask({ model: this.#handle.number, path: this.#path, ...request });
  }

  #fetch(request: object): void {
    const { channel } = this.#handle;
    const { model, tree } = this.#ask<{ model: number; tree: ModelNode }>({
      ...request,
      snapshots: channel.wantsSnapshots,
    });
    this.#handle = channel.hold(model);
    this.#node = tree;
    this.#path = [];
  }
}
