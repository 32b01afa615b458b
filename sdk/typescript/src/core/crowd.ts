import type { Entity, Pose } from '../entity.js';
import { MAX_WANTED } from '../wire/move.js';
import { TICK_MS, type State } from '../wire/state.js';
import { Track, type Pace } from './track.js';
import { toPose } from './units.js';
import type { ViewListener } from './view.js';

const ASK_AGAIN_MS = 1000;

export interface CrowdListener {
  spawned(entity: Entity): void;
  described(entity: Entity): void;
  despawned(entity: Entity): void;
}

class Other extends Track implements Entity {
  name: string | undefined;
  askedAtMs = -Infinity;

  constructor(
    readonly id: number,
    ...track: ConstructorParameters<typeof Track>
  ) {
    super(...track);
  }
}

/** The view as a game sees it: entities with names and smooth poses. */
export class Crowd implements ViewListener {
  readonly #others = new Map<number, Other>();
  readonly #nameless = new Set<Other>();

  constructor(
    private readonly pace: Pace,
    private readonly listener: CrowdListener,
  ) {}

  get entities(): ReadonlyMap<number, Entity> {
    return this.#others;
  }

  added(id: number, state: State, tick: number): void {
    const other = new Other(id, this.pace, toPose(state), tick * TICK_MS);
    this.#others.set(id, other);
    this.#nameless.add(other);
    this.listener.spawned(other);
  }

  moved(id: number, state: State, tick: number): void {
    this.#others.get(id)?.add(toPose(state), tick * TICK_MS);
  }

  described(id: number, name: string): void {
    const other = this.#others.get(id);
    if (!other || other.name === name) return;
    other.name = name;
    this.#nameless.delete(other);
    this.listener.described(other);
  }

  removed(id: number): void {
    const other = this.#others.get(id);
    if (!other) return;
    this.#others.delete(id);
    this.#nameless.delete(other);
    this.listener.despawned(other);
  }

  play(arrivedMs: number, elapsedMs: number): void {
    for (const other of this.#others.values()) other.play(arrivedMs, elapsedMs);
  }

  /** Picks the ids whose descriptors to ask for now, nearest to the viewer first. */
  takeWanted(viewer: Pose, nowMs: number): number[] {
    const range = ({ latest }: Other) => (latest.x - viewer.x) ** 2 + (latest.z - viewer.z) ** 2;
    const wanted = [...this.#nameless]
      .filter((other) => nowMs - other.askedAtMs >= ASK_AGAIN_MS)
      .sort((a, b) => range(a) - range(b))
      .slice(0, MAX_WANTED);
    for (const other of wanted) other.askedAtMs = nowMs;
    return wanted.map((other) => other.id);
  }
}
