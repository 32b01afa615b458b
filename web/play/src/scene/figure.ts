import type { Entity, Gait, GameMap } from '@throng/client';
import { MathUtils } from 'three';

/** How far the legs swing, in radians, and how many strides a second they take. */
const GAITS: Record<Gait, { swing: number; cadence: number; air: number }> = {
  idle: { swing: 0, cadence: 0.5, air: 0 },
  walk: { swing: 0.55, cadence: 1.25, air: 0 },
  run: { swing: 1, cadence: 1.9, air: 0 },
  jump: { swing: 0, cadence: 0, air: 0.7 },
  fall: { swing: 0, cadence: 0, air: 1 },
  swim: { swing: 0.6, cadence: 0.8, air: 0 },
};

const TURN = 2 * Math.PI;
const EASING_PER_SECOND = 14;
/** Others' heights are rounded, and drawn as straight lines between samples. */
const SNAP_METRES = 0.9;
/** How far a shadow reaches along X and Z, and the steepest floor that it lies on. */
const SHADOW = { x: -0.6, z: 0.5, slope: 1.2 };
/** How far below the surface a swimmer's feet are drawn. */
const SWIM_METRES = 0.7;
/** Deeper than this, a figure has rings on the water in place of a shadow. */
const WADE_METRES = 0.4;

/** How one entity looks and moves its limbs. The vertex shader does the rest. */
export class Figure {
  static readonly FLOATS = 16;

  readonly pose: Entity['pose'];
  /** Picks the colours. */
  readonly #dice: number;
  readonly #marked: boolean;
  #facing: number;
  #phase: number;
  #swing = 0;
  #air = 0;
  #swim = 0;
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
    this.#swim += (Number(this.pose.gait === 'swim') - this.#swim) * ease * 0.5;
    this.#size += (1 - this.#size) * ease;
  }

  /**
   * Writes the attributes `place`, `motion`, `look` and `ground`, four floats each.
   *
   * @param map absent where the ground is level, at height zero
   * @param near whether it is worth fitting the shadow to the slope
   */
  write(floats: Float32Array, at: number, map: GameMap | undefined, near: boolean): void {
    const { x, y, z, gait } = this.pose;
    const water = map?.waterAt(x, z) ?? -Infinity;
    const inWater = water - y > WADE_METRES;
    const floor = map ? (map.floorAt(x, z, y + SNAP_METRES) ?? y) : 0;
    const ground = inWater ? water : floor;
    const standing = !inWater && gait !== 'jump' && gait !== 'fall' && y - floor < SNAP_METRES;
    // The player's own height is exact, and eases over stairs.
    let feet = standing && !this.#marked ? floor : y;
    feet += this.#swim * Math.max(water - SWIM_METRES - feet, 0);
    const slopes = near && !inWater ? map : undefined;

    floats[at] = x;
    floats[at + 1] = feet;
    floats[at + 2] = z;
    floats[at + 3] = this.#facing;
    floats[at + 4] = this.#phase;
    floats[at + 5] = this.#swing;
    floats[at + 6] = this.#air;
    floats[at + 7] = this.#size;
    floats[at + 8] = (this.#dice >>> 24) / 256;
    floats[at + 9] = ((this.#dice >>> 16) & 0xff) / 256;
    floats[at + 10] = ((this.#dice >>> 8) & 0xff) / 256;
    floats[at + 11] = Number(this.#marked);
    floats[at + 12] = ground;
    floats[at + 13] = slope(ground, slopes?.floorAt(x + SHADOW.x, z, ground + 1), SHADOW.x);
    floats[at + 14] = slope(ground, slopes?.floorAt(x, z + SHADOW.z, ground + 1), SHADOW.z);
    floats[at + 15] = this.#swim;
  }
}

/** It is zero at a ledge. */
function slope(here: number, there: number | undefined, run: number): number {
  const rise = ((there ?? here) - here) / run;
  return Math.abs(rise) < SHADOW.slope ? rise : 0;
}
