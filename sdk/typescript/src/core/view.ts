import type { CellChanges, EntityDescriptor } from '#messages';
import type { Message } from '../wire/frames.js';
import type { MoveBatch, Mover, Sweep } from '../wire/move-batch.js';
import { DEAD, IDLE, WHOLE, type State } from '../wire/state.js';
import { Pages } from './pages.js';
import { Sweeps } from './sweeps.js';

export interface Seen extends State {
  readonly health: number;
}

export interface ViewListener {
  added(id: number, state: Seen, tick: number): void;
  moved(id: number, state: Seen, tick: number): void;
  described(descriptor: EntityDescriptor): void;
  /** Its descriptor has changed, and is to be asked for again. */
  outdated(id: number): void;
  removed(id: number): void;
}

interface Held {
  stateTick: number;
  health: number;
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
    /** Takes the messages that are not about the view, cues among them. */
    private readonly deliver: (message: Message) => void,
  ) {}

  apply(batch: MoveBatch): void {
    this.newestTick = Math.max(this.newestTick, batch.tick);
    for (const message of batch.pages.flatMap((page) => this.pages.accept(page))) {
      if (message.case === 'cellChanges') this.#changeCell(message.value);
      else if (message.case === 'entityDescriptor' && message.value.id !== this.ownId)
        this.#describe(message.value);
      else this.deliver(message);
    }
    for (const mover of batch.movers) this.#takeEntry(mover, batch.tick);
    for (const cue of batch.cues) {
      const alsoInPage = cue.source === this.ownId || cue.target === this.ownId;
      if (!alsoInPage) this.deliver({ case: 'cue', value: cue });
    }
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
      if (tick === this.newestTick) this.#add(mover.id, seen(mover, WHOLE), tick);
      return;
    }
    held.heard = Math.max(held.heard, tick);
    if (tick > held.stateTick || (tick === held.stateTick && mover.near)) {
      this.#move(mover.id, held, seen(mover, held.health), tick);
    }
  }

  #changeCell({ tick, cellX, cellZ, reset, released, rested, redescribed }: CellChanges): void {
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
    for (const { id, x, y, z, facing, wounds } of rested) {
      if (id === this.ownId) continue;
      const health = Math.max(WHOLE - wounds, 0);
      const state = { x, y, z, facing, gait: health === 0 ? DEAD : IDLE, health };
      const known = this.#held.get(id);
      if (known && tick >= known.stateTick) this.#move(id, known, state, tick);
      const held = known ?? this.#add(id, state, tick);
      if (held.changed <= tick) {
        held.restsIn = cell;
        held.changed = tick;
      }
      held.heard = Math.max(held.heard, tick);
    }
    for (const id of redescribed) if (this.#held.has(id)) this.listener.outdated(id);
  }

  #describe(descriptor: EntityDescriptor): void {
    if (this.#held.has(descriptor.id)) this.listener.described(descriptor);
  }

  #sweep({ firstId, lastId }: Sweep, tick: number): void {
    const width = (lastId - firstId) & 0xffff;
    for (const [id, held] of this.#held) {
      if (((id - firstId) & 0xffff) > width || this.rests(id) || held.heard >= tick) continue;
      this.#held.delete(id);
      this.listener.removed(id);
    }
  }

  #add(id: number, state: Seen, tick: number): Held {
    const held = {
      stateTick: tick,
      health: state.health,
      heard: tick,
      changed: 0,
      restsIn: undefined,
    };
    this.#held.set(id, held);
    this.listener.added(id, state, tick);
    return held;
  }

  #move(id: number, held: Held, state: Seen, tick: number): void {
    held.stateTick = tick;
    held.health = state.health;
    this.listener.moved(id, state, tick);
  }
}

/** A far entry says only whether the entity lives. */
function seen({ x, y, z, facing, gait, health }: Mover, healthBefore: number): Seen {
  return { x, y, z, facing, gait, health: health ?? (gait === DEAD ? 0 : healthBefore || WHOLE) };
}

function release(held: Held, tick: number): void {
  held.restsIn = undefined;
  held.heard = Math.max(held.heard, tick - 1);
}
