import type { PathFound } from '#messages';
import type { MoveOutcome } from '../game-map.js';
import { encode } from '../wire/frames.js';
import { TICKS_PER_SECOND, type Body, type Step } from '../wire/state.js';
import type { Spot, Vector } from './terrain/integers.js';
import { FULL_PUSH, isAirborne } from './terrain/movement.js';
import { scaled, type Pace } from './terrain/pace.js';
import type { MovementRules } from './terrain/rules.js';
import { toFacing } from './units.js';

const ARRIVED_MM = 60;
/** A corner that cannot quite be reached is passed from this near. */
const NEARLY_MM = 500;
const PATIENCE_AT_CORNER_STEPS = 3;
const PATIENCE_STEPS = TICKS_PER_SECOND;
/** A path that ends short is asked for again, as long as each gains this much. */
const GAIN_MM = 2000;
const MAX_BUSY_ANSWERS = 3;

/** One `moveTo`: asks the way, and steers from point to point with ordinary steps. */
export class Journey {
  readonly outcome: Promise<MoveOutcome>;
  over = false;
  #settle!: (outcome: MoveOutcome) => void;
  #asked = false;
  #path: PathFound | undefined;
  /** How far the goal was when the path was asked for. */
  #remainedMm = Infinity;
  #busyAnswers = 0;
  #next = 0;
  #nearestMm = Infinity;
  #stalledSteps = 0;

  constructor(
    private readonly id: number,
    private readonly goal: Vector,
    private readonly run: boolean,
    private readonly rules: MovementRules,
  ) {
    this.outcome = new Promise((resolve) => (this.#settle = resolve));
  }

  /** Returns a `PathRequest` frame if one is due. */
  takeRequest(body: Body): Uint8Array | undefined {
    if (this.#asked || this.over) return undefined;
    this.#asked = true;
    this.#remainedMm = distance(body, this.goal);
    return encode({ case: 'pathRequest', value: { id: this.id, ...this.goal } });
  }

  /** A broken stream may have lost the request or its answer. */
  resume(): void {
    this.#asked = this.#path !== undefined;
  }

  follow(path: PathFound): void {
    if (path.id !== this.id || this.#path) return;
    this.#path = path;
    this.#aimAt(1); // The first point is where the body was.
  }

  /** The last step was not taken, for want of a chunk or an acknowledgement. That is no stall. */
  wait(): void {
    this.#stalledSteps = 0;
  }

  end(outcome: MoveOutcome): void {
    this.over = true;
    this.#settle(outcome);
  }

  /** Undefined while there is nowhere to go, or the pace halts the body. */
  push(body: Body, pace: Pace): Omit<Step, 'jump'> | undefined {
    const path = this.over ? undefined : this.#path;
    if (!path || pace.speedPercent === 0) return undefined;
    for (let point; (point = path.points[this.#next]);) {
      const awayMm = distance(body, point);
      const gaining = awayMm < this.#nearestMm - 1 || isAirborne(body);
      this.#stalledSteps = gaining ? 0 : this.#stalledSteps + 1;
      this.#nearestMm = Math.min(this.#nearestMm, awayMm);
      if (this.#stalledSteps > PATIENCE_STEPS) break;
      const nearMm = this.#stalledSteps > PATIENCE_AT_CORNER_STEPS ? NEARLY_MM : ARRIVED_MM;
      if (awayMm > nearMm) return this.#toward(point.x - body.x, point.z - body.z, awayMm, pace);
      this.#aimAt(this.#next + 1);
    }
    this.#finish(path, body);
    return undefined;
  }

  #finish({ complete, points, busy }: PathFound, body: Body): void {
    const fell = (points.at(-1)?.y ?? body.y) - body.y > this.rules.height;
    if (this.#next < points.length || (complete && fell)) {
      this.end('blocked');
    } else if (complete) {
      this.end('arrived');
    } else if (
      distance(body, this.goal) <= this.#remainedMm - GAIN_MM ||
      (busy && ++this.#busyAnswers <= MAX_BUSY_ANSWERS)
    ) {
      this.#path = undefined;
      this.#asked = false;
    } else {
      this.end('unreachable');
    }
  }

  #aimAt(index: number): void {
    this.#next = index;
    this.#nearestMm = Infinity;
    this.#stalledSteps = 0;
  }

  #toward(dx: number, dz: number, awayMm: number, pace: Pace): Omit<Step, 'jump'> {
    const { rules, run } = this;
    const stepMm = scaled(run ? rules.runPerSecond : rules.walkPerSecond, pace) / TICKS_PER_SECOND;
    // A lighter push for the last step, which would overshoot.
    const scale = FULL_PUSH / Math.max(awayMm, stepMm);
    const facing = toFacing(Math.atan2(dx, dz));
    return { x: Math.round(dx * scale), z: Math.round(dz * scale), facing, run };
  }
}

function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.z - b.z);
}
