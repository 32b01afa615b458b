// Between the API's metres and radians and the wire's integers.
import type { PaceChange } from '#messages';
import type { Gait, Pace, Pose } from '../entity.js';
import type { Area, Point } from '../game-map.js';
import { TICKS_PER_SECOND, type State } from '../wire/state.js';
import type { Vector } from './terrain/integers.js';

const GAITS: readonly Gait[] = ['idle', 'walk', 'run', 'jump', 'fall', 'swim', 'dead'];
const TURN = 2 * Math.PI;
const MAX_METRES = 2_000_000; // Millimetres must fit an i32.

export function toPose({ x, y, z, facing, gait }: State): Pose {
  return {
    x: x / 1000,
    y: y / 1000,
    z: z / 1000,
    facing: toRadians(facing),
    gait: GAITS[gait] ?? 'idle',
  };
}

export function toState(pose: Pose): State {
  const gait = GAITS.indexOf(pose.gait);
  if (gait < 0) throw new RangeError(`gait must be one of ${GAITS.join(', ')}, not ${pose.gait}`);
  return { ...toVector(pose), facing: toFacing(pose.facing), gait };
}

export function toPace({ speedPercent, frozen, pushX, pushZ, pushSteps }: PaceChange): Pace {
  const push = {
    x: (pushX * pushSteps) / 1000,
    z: (pushZ * pushSteps) / 1000,
    seconds: pushSteps / TICKS_PER_SECOND,
  };
  return { speed: speedPercent / 100, frozen, push: pushSteps > 0 ? push : undefined };
}

export function toPoint({ x, y, z }: Vector): Point {
  return { x: x / 1000, y: y / 1000, z: z / 1000 };
}

export function toVector({ x, y, z }: Point): Vector {
  return { x: toMillimetres('x', x), y: toMillimetres('y', y), z: toMillimetres('z', z) };
}

export function toArea({ minX, minZ, maxX, maxZ }: Area): Area {
  return { minX: minX / 1000, minZ: minZ / 1000, maxX: maxX / 1000, maxZ: maxZ / 1000 };
}

export function toRadians(facing: number): number {
  return (facing / 256) * TURN;
}

export function toFacing(radians: number): number {
  return Math.round((finite('facing', radians) / TURN) * 256) & 0xff;
}

export function finite(name: string, value: number): number {
  if (!Number.isFinite(value)) throw new RangeError(`${name} must be finite, not ${value}`);
  return value;
}

export function whole(name: string, value: number, least: number, most: number): number {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
  }
  return value;
}

export function toMillimetres(name: string, metres: number): number {
  if (Math.abs(finite(name, metres)) > MAX_METRES) {
    throw new RangeError(`${name} must be within ${MAX_METRES} m of the origin, not ${metres}`);
  }
  return Math.round(metres * 1000) | 0;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Turns the short way round. The result is from 0 up to 2π. */
export function lerpFacing(from: number, to: number, share: number): number {
  const turn = ((to - from + 1.5 * TURN) % TURN) - TURN / 2;
  return (from + turn * share + TURN) % TURN;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
