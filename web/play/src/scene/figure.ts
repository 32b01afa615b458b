import type { Entity, Gait } from '@throng/client';

/** How far the legs swing, in radians, and how many strides a second they take. */
const GAITS: Record<Gait, { swing: number; cadence: number; air: number }> = {
  idle: { swing: 0, cadence: 0.5, air: 0 },
  walk: { swing: 0.55, cadence: 1.25, air: 0 },
  run: { swing: 1, cadence: 1.9, air: 0 },
  jump: { swing: 0, cadence: 0, air: 0.7 },
  fall: { swing: 0, cadence: 0, air: 1 },
};

const TURN = 2 * Math.PI;
const EASING_PER_SECOND = 14;

/** How one entity looks and moves its limbs. The vertex shader does the rest. */
export class Figure {
  static readonly FLOATS = 12;

  readonly pose: Entity['pose'];
  readonly #id: number;
  readonly #marked: boolean;
  #facing: number;
  #phase: number;
  #swing = 0;
  #air = 0;
  #size = 0;

  constructor({ id, pose }: Pick<Entity, 'id' | 'pose'>, { marked = false } = {}) {
    this.pose = pose;
    this.#id = id;
    this.#marked = marked;
    this.#facing = pose.facing;
    this.#phase = id * 2.4;
  }

  animate(seconds: number): void {
    const { swing, cadence, air } = GAITS[this.pose.gait];
    const ease = 1 - Math.exp(-EASING_PER_SECOND * seconds);
    const turn = this.pose.facing - this.#facing;
    this.#facing += (turn - TURN * Math.round(turn / TURN)) * ease;
    this.#phase = (this.#phase + cadence * TURN * seconds) % TURN;
    this.#swing += (swing - this.#swing) * ease;
    this.#air += (air - this.#air) * ease;
    this.#size += (1 - this.#size) * ease;
  }

  /** Writes the attributes `place`, `motion` and `look`, four floats each. */
  write(floats: Float32Array, at: number): void {
    floats[at] = this.pose.x;
    floats[at + 1] = this.pose.y;
    floats[at + 2] = this.pose.z;
    floats[at + 3] = this.#facing;
    floats[at + 4] = this.#phase;
    floats[at + 5] = this.#swing;
    floats[at + 6] = this.#air;
    floats[at + 7] = this.#size;
    const dice = Math.imul(this.#id + 1, 0x9e3779b1);
    floats[at + 8] = (dice >>> 24) / 256;
    floats[at + 9] = ((dice >>> 16) & 0xff) / 256;
    floats[at + 10] = ((dice >>> 8) & 0xff) / 256;
    floats[at + 11] = Number(this.#marked);
  }
}
