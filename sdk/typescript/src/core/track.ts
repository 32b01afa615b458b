import type { Pose } from '../entity.js';
import { clamp, lerp, lerpFacing } from './units.js';

/** Turns and jumps are over in about this long, however far apart the samples are. */
const GESTURE_MS = 350;
/** The playhead makes up its error in about this long, within the two rates below. */
const SETTLE_MS = 600;
const SLOWEST = 0.5;
const FASTEST = 2;
/** Those who take turns may have to wait this much longer for the next than for the last. */
const TURN_HEADROOM = 0.25;
const MAX_DELAY_MS = 5000;
/** Enough for the longest delay at the fastest snapshot rate. */
const MAX_SAMPLES = 160;
/** Allows for the rounding of far entries. */
const SLACK_METRES = 1;

/** What the tracks of one game share. */
export interface Pace {
  readonly snapshotMs: number;
  readonly walkMetresPerMs: number;
  readonly runMetresPerMs: number;
  /** How much lost time a character may make up at once. */
  readonly allowanceMs: number;
}

interface Sample {
  readonly timeMs: number;
  readonly pose: Pose;
}

/**
 * Plays one entity's samples back smoothly.
 *
 * The playhead trails the newest snapshot by the time between this entity's updates, so a
 * neighbour is shown a tenth of a second late and someone across a crowd perhaps two seconds. When
 * that time changes, playback speeds up or slows down. It never jumps, and never guesses ahead.
 */
export class Track {
  readonly pose: Pose;
  /** The playhead is at or after this sample, and before the first of `#ahead`. */
  #from: Sample;
  readonly #ahead: Sample[] = [];
  #playheadMs: number;
  #gapMs: number;

  constructor(
    private readonly pace: Pace,
    pose: Pose,
    timeMs: number,
  ) {
    this.pose = { ...pose };
    this.#from = { timeMs, pose };
    this.#gapMs = pace.snapshotMs;
    this.#playheadMs = timeMs - this.#gapMs;
  }

  get latest(): Pose {
    return this.#newest().pose;
  }

  /** Takes a sample that is no older than the newest. */
  add(pose: Pose, timeMs: number): void {
    const last = this.#newest();
    if (timeMs === last.timeMs) {
      if (this.#ahead.pop()) this.#ahead.push({ timeMs, pose });
      else this.#from = { timeMs, pose };
      return;
    }

    const departureMs = this.#departure(last, pose, timeMs);
    if (departureMs > last.timeMs) {
      this.#ahead.push({ timeMs: departureMs, pose: last.pose });
      // Time spent standing need not be played.
      if (this.#playheadMs >= last.timeMs) {
        this.#playheadMs = Math.min(departureMs, timeMs - this.pace.snapshotMs);
      }
    }
    this.#ahead.push({ timeMs, pose });

    // Widen at once, so as not to run dry twice, and narrow by degrees.
    const gapMs = clamp(timeMs - departureMs, this.pace.snapshotMs, MAX_DELAY_MS);
    this.#gapMs = gapMs > this.#gapMs ? gapMs : lerp(this.#gapMs, gapMs, 0.2);

    while (this.#ahead.length > MAX_SAMPLES) this.#from = this.#ahead.shift() ?? this.#from;
  }

  /** Moves `pose` on by `elapsedMs`. Every snapshot up to `arrivedMs` should be here by now. */
  play(arrivedMs: number, elapsedMs: number): void {
    const headroomMs = TURN_HEADROOM * (this.#gapMs - this.pace.snapshotMs);
    const targetMs = arrivedMs - this.#gapMs - headroomMs;
    const errorMs = targetMs - (this.#playheadMs + elapsedMs);
    const rate = clamp(1 + errorMs / Math.max(SETTLE_MS, elapsedMs), SLOWEST, FASTEST);
    const playheadMs = errorMs > MAX_DELAY_MS ? targetMs : this.#playheadMs + elapsedMs * rate;
    this.#playheadMs = Math.min(playheadMs, this.#newest().timeMs);

    let to = this.#ahead[0];
    while (to && to.timeMs <= this.#playheadMs) {
      this.#from = to;
      this.#ahead.shift();
      to = this.#ahead[0];
    }
    this.#blend(this.#from, to ?? this.#from);
  }

  #newest(): Sample {
    return this.#ahead[this.#ahead.length - 1] ?? this.#from;
  }

  /** When the entity left `last` for `pose`. */
  #departure(last: Sample, pose: Pose, timeMs: number): number {
    const { snapshotMs, walkMetresPerMs, runMetresPerMs, allowanceMs } = this.pace;
    const metres = Math.hypot(pose.x - last.pose.x, pose.z - last.pose.z);
    const reach = runMetresPerMs * (timeMs - last.timeMs + allowanceMs) + SLACK_METRES;
    if (metres > reach) return timeMs; // It was placed there, so show no journey.
    if (last.pose.gait !== 'idle') return last.timeMs;

    // What rests is not sent, so the last sample may be minutes old.
    const journeyMs = metres / (pose.gait === 'walk' ? walkMetresPerMs : runMetresPerMs);
    return Math.max(last.timeMs, timeMs - clamp(journeyMs, snapshotMs, MAX_DELAY_MS));
  }

  #blend({ timeMs: fromMs, pose: from }: Sample, { timeMs: toMs, pose: to }: Sample): void {
    const spanMs = Math.max(toMs - fromMs, 1);
    const intoMs = clamp(this.#playheadMs - fromMs, 0, spanMs);
    const share = intoMs / spanMs;
    const gestureMs = Math.min(spanMs, GESTURE_MS);
    const early = Math.min(intoMs / gestureMs, 1);
    const late = Math.max(1 - (spanMs - intoMs) / gestureMs, 0);

    const { pose } = this;
    pose.x = lerp(from.x, to.x, share);
    pose.z = lerp(from.z, to.z, share);
    pose.facing = lerpFacing(from.facing, to.facing, early);
    if (airborne(from) === airborne(to)) {
      pose.y = lerp(from.y, to.y, share);
      pose.gait = from.gait === 'idle' && intoMs > 0 ? to.gait : from.gait;
    } else if (airborne(from)) {
      pose.y = lerp(from.y, to.y, early);
      pose.gait = early < 1 ? from.gait : to.gait;
    } else {
      pose.y = lerp(from.y, to.y, late);
      pose.gait = late > 0 ? to.gait : from.gait;
    }
  }
}

function airborne({ gait }: Pose): boolean {
  return gait === 'jump' || gait === 'fall';
}
