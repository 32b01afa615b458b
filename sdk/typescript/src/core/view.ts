import type { CellChanges, EntityDescriptor, PaceChange } from '#messages';
import type { MoveBatch, Mover, Sweep } from '../wire/move-batch.js';
import { IDLE, type State } from '../wire/state.js';
import { Pages } from './pages.js';
import { Sweeps } from './sweeps.js';

export interface ViewListener {
  added(id: number, state: State, tick: number): void;
  moved(id: number, state: State, tick: number): void;
  described(id: number, name: string): void;
  removed(id: number): void;
}

interface Held {
  stateTick: number;
  /** The latest tick at which it is known to have been in view. */
  heard: number;
  /** The tick of the last rest or release. */
  changed: number;
  restsIn: string | undefined;
}

/** Which entities are in view, and where, however the parts of snapshots are lost or reordered. */
export class View {
  newestTick = -1;
  readonly pages = new Pages();
  readonly #held = new Map<number, Held>();
  readonly #sweeps = new Sweeps();

  constructor(
    private readonly ownId: number,
    private readonly listener: ViewListener,
    private readonly changePace?: (change: PaceChange) => void,
  ) {}

  apply(batch: MoveBatch): void {
    this.newestTick = Math.max(this.newestTick, batch.tick);
    for (const message of batch.pages.flatMap((page) => this.pages.accept(page))) {
      if (message.case === 'cellChanges') this.#changeCell(message.value);
      if (message.case === 'paceChange') this.changePace?.(message.value);
      if (message.case === 'entityDescriptor') this.#describe(message.value);
    }
    for (const mover of batch.movers) this.#takeEntry(mover, batch.tick);
    this.#sweeps.note(batch);
    for (const [tick, sweep] of this.#sweeps.takeDue(this.pages.next)) this.#sweep(sweep, tick);
  }

  rests(id: number): boolean {
    return this.#held.get(id)?.restsIn !== undefined;
  }

  #takeEntry(mover: Mover, tick: number): void {
    if (mover.id === this.ownId) return;
    const held = this.#held.get(mover.id);
    if (!held) {
      // A late part must not bring back what a later sweep removed.
      if (tick === this.newestTick) this.#add(mover.id, mover, tick);
      return;
    }
    held.heard = Math.max(held.heard, tick);
    if (tick > held.stateTick || (tick === held.stateTick && mover.near)) {
      this.#move(mover.id, held, mover, tick);
    }
  }

  #changeCell({ tick, cellX, cellZ, reset, released, rested }: CellChanges): void {
    const cell = `${cellX},${cellZ}`;
    if (reset) {
      for (const held of this.#held.values()) if (held.restsIn === cell) release(held, tick);
    }
    for (const id of released) {
      const held = this.#held.get(id);
      if (!held || held.changed > tick) continue;
      release(held, tick);
      held.changed = tick;
    }
    for (const { id, x, y, z, facing } of rested) {
      if (id === this.ownId) continue;
      const state = { x, y, z, facing, gait: IDLE };
      const known = this.#held.get(id);
      if (known && tick >= known.stateTick) this.#move(id, known, state, tick);
      const held = known ?? this.#add(id, state, tick);
      if (held.changed <= tick) {
        held.restsIn = cell;
        held.changed = tick;
      }
      held.heard = Math.max(held.heard, tick);
    }
  }

  #describe({ id, name }: EntityDescriptor): void {
    if (this.#held.has(id)) this.listener.described(id, name);
  }

  #sweep({ firstId, lastId }: Sweep, tick: number): void {
    const width = (lastId - firstId) & 0xffff;
    for (const [id, held] of this.#held) {
      if (((id - firstId) & 0xffff) > width || this.rests(id) || held.heard >= tick) continue;
      this.#held.delete(id);
      this.listener.removed(id);
    }
  }

  #add(id: number, state: State, tick: number): Held {
    const held = { stateTick: tick, heard: tick, changed: 0, restsIn: undefined };
    this.#held.set(id, held);
    this.listener.added(id, state, tick);
    return held;
  }

  #move(id: number, held: Held, state: State, tick: number): void {
    held.stateTick = tick;
    this.listener.moved(id, state, tick);
  }
}

function release(held: Held, tick: number): void {
  held.restsIn = undefined;
  held.heard = Math.max(held.heard, tick - 1);
}
