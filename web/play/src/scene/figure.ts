import type { Entity, Gait } from '@throng/client';
import { MathUtils } from 'three';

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
  /** Picks the colours. */
  readonly #dice: number;
  readonly #marked: boolean;
  #facing: number;
  #phase: number;
  #swing = 0;
  #air = 0;
  #size = 0;

  constructor({ id, pose }: Pick<Entity, 'id' | 'pose'>, { marked = false } = {}) {
    this.pose = pose;
    this.#dice = MathUtils.seededRandom(id) * 2 ** 32;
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
    floats[at + 8] = (this.#dice >>> 24) / 256;
    floats[at + 9] = ((this.#dice >>> 16) & 0xff) / 256;
    floats[at + 10] = ((this.#dice >>> 8) & 0xff) / 256;
    floats[at + 11] = Number(this.#marked);
  }
}
