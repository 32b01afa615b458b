// The movement step of docs/terrain.md. It must agree with the server's to the bit, which the
// shared vectors check.
import { FALL, IDLE, JUMP, RUN, SWIM, TICKS_PER_SECOND, WALK } from '../../wire/state.js';
import type { Body, Step } from '../../wire/state.js';
import { divide, isSteep, length, type Spot } from './integers.js';
import { scaled, USUAL_PACE, type Pace } from './pace.js';
import type { MovementRules } from './rules.js';
import { floatingY, NONE, survey, VOID, type Survey } from './survey.js';
import type { Ground, Tile } from './tile.js';
import { gatherWalls, slide } from './walls.js';

export const FULL_PUSH = 127;
const STRIDE_MM = 170;
/** How far to look past a steep floor, to tell the edge of a stair from a slope. */
const BEYOND_MM = [125, 250];
const CEILING_MM = 8_000_000;
const TERMINAL_MM_PER_TICK = -2000;

/** Returns undefined if the step needs a chunk that has not arrived, and so is not taken. */
export function move(
  body: Body,
  step: Step,
  rules: MovementRules,
  ground: Ground,
  pace = USUAL_PACE,
): Body | undefined {
  const walker = new Walker(body, rules, ground);
  if (pace.pushSteps > 0) walker.travel(pace.pushX, pace.pushZ);
  else walker.walk(step, pace);
  const facing = pace.frozen ? body.facing : step.facing;
  const after = walker.settle({ ...step, facing, jump: step.jump && pace.speedPercent > 0 });
  return walker.lacksChunk ? undefined : after;
}

export function isAirborne({ gait }: Body): boolean {
  return gait === JUMP || gait === FALL;
}

/** A refusal as too steep gives the floor's normal. */
type Tread = 'taken' | 'refused' | Spot;

/** A body during one step. */
class Walker {
  lacksChunk = false;
  x: number;
  y: number;
  z: number;

  constructor(
    private readonly start: Body,
    private readonly rules: MovementRules,
    private readonly ground: Ground,
  ) {
    ({ x: this.x, y: this.y, z: this.z } = start);
  }

  /** The horizontal half of the step. */
  walk(step: Step, pace: Pace): void {
    const { rules } = this;
    const tile = this.#tileAt(this.x, this.z);
    const swims = rules.swimPerSecond !== 0 && tile && this.y <= floatingY(tile, rules);
    const usual = swims ? rules.swimPerSecond : step.run ? rules.runPerSecond : rules.walkPerSecond;
    const speed = scaled(usual, pace);
    const push = Math.ceil(Math.sqrt(step.x * step.x + step.z * step.z));
    const divisor = Math.max(push, FULL_PUSH) * TICKS_PER_SECOND;
    this.travel(divide(speed * step.x, divisor), divide(speed * step.z, divisor));
  }

  travel(dx: number, dz: number): void {
    for (let left = divide(length(dx, dz), STRIDE_MM) + 1; left > 0; left--) {
      const stride = { x: divide(dx, left), z: divide(dz, left) };
      if (!this.#stride(stride)) break;
      dx -= stride.x;
      dz -= stride.z;
    }
  }

  /** The vertical half of the step. */
  settle({ facing, run, jump }: Step): Body {
    const { x, z, rules, start } = this;
    const here = this.#survey(x, z);
    const floor = here.floor === NONE ? this.y : here.floor;

    let { y } = this;
    let { verticalPerTick } = start;
    if (!isAirborne(start)) {
      verticalPerTick = 0;
      if (y - floor <= rules.stair) {
        y = floor;
        if (jump && this.#isFirm(here)) verticalPerTick = rules.jumpPerTick;
      }
    }
    y += verticalPerTick;
    const highest = Math.min(here.ceiling - rules.height, CEILING_MM);
    if (y > highest) [y, verticalPerTick] = [highest, 0];

    if (y <= floor) {
      const moved = x !== start.x || z !== start.z;
      const gait = !moved ? IDLE : here.afloat ? SWIM : run ? RUN : WALK;
      return { x, y: floor, z, verticalPerTick: 0, facing, gait };
    }
    verticalPerTick = Math.max(verticalPerTick - rules.gravityPerTickSquared, TERMINAL_MM_PER_TICK);
    return { x, y, z, verticalPerTick, facing, gait: verticalPerTick > 0 ? JUMP : FALL };
  }

  #stride(wish: Spot): boolean {
    if (wish.x === 0 && wish.z === 0) return false;
    const tile = this.#tileAt(this.x, this.z);
    const walls = tile ? gatherWalls(tile, this, this.rules) : [];
    const attempt = (x: number, z: number) => {
      const slid = slide(walls, { x, z });
      return slid !== undefined && this.#tread(slid) === 'taken';
    };

    const slid = slide(walls, wish);
    if (!slid) return false;
    const tread = this.#tread(slid);
    if (tread === 'taken') return true;
    if (tread !== 'refused') {
      // Along the slope, and a little down it.
      const up = wish.x * tread.x + wish.z * tread.z;
      const squared = tread.x * tread.x + tread.z * tread.z;
      const x = wish.x - divide(tread.x * up, squared) + divide(3 * tread.x, 1024);
      const z = wish.z - divide(tread.z * up, squared) + divide(3 * tread.z, 1024);
      if (x * wish.x + z * wish.z > 0 && attempt(x, z)) return true;
    }
    return (wish.x !== 0 && attempt(wish.x, 0)) || (wish.z !== 0 && attempt(0, wish.z));
  }

  #tread({ x: dx, z: dz }: Spot): Tread {
    const { rules, y } = this;
    const [x, z] = [this.x + dx, this.z + dz];
    const there = this.#survey(x, z);
    if (there.floor === NONE) return 'refused';
    if (there.ceiling < Math.max(y, there.floor) + rules.height) return 'refused';
    if (there.afloat && rules.swimPerSecond === 0) return 'refused';
    if (there.floor > y && !this.#isFirm(there)) {
      const stride = length(dx, dz);
      const isStair = BEYOND_MM.some((ahead) => {
        const beyond = this.#survey(x + divide(dx * ahead, stride), z + divide(dz * ahead, stride));
        return this.#isFirm(beyond) && beyond.floor >= there.floor;
      });
      if (!isStair) return there.normal;
    }

    [this.x, this.z] = [x, z];
    if (there.floor > y || (!isAirborne(this.start) && y - there.floor <= rules.stair)) {
      this.y = there.floor;
    }
    return 'taken';
  }

  #isFirm({ floor, normal }: Survey): boolean {
    return floor !== NONE && !isSteep(normal, this.rules.slopePerMille);
  }

  #survey(x: number, z: number): Survey {
    const tile = this.#tileAt(x, z);
    return tile ? survey(tile, { x, y: this.y, z }, this.rules) : VOID;
  }

  #tileAt(x: number, z: number): Tile | undefined {
    if (!this.ground.contains(x, z)) return undefined;
    const tile = this.ground.tileAt(x, z);
    if (!tile) this.lacksChunk = true;
    return tile;
  }
}
