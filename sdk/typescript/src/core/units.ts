// Between the API's metres and radians and the wire's integers.
import type { Gait, Pose } from '../entity.js';
import type { State } from '../wire/state.js';

const GAITS: readonly Gait[] = ['idle', 'walk', 'run', 'jump', 'fall'];
const TURN = 2 * Math.PI;
const MAX_METRES = 2_000_000; // Millimetres must fit an i32.

export function toPose({ x, y, z, facing, gait }: State): Pose {
  return {
    x: x / 1000,
    y: y / 1000,
    z: z / 1000,
    facing: (facing / 256) * TURN,
    gait: GAITS[gait] ?? 'idle',
  };
}

export function toState(pose: Pose): State {
  const gait = GAITS.indexOf(pose.gait);
  if (gait < 0) throw new RangeError(`gait must be one of ${GAITS.join(', ')}, not ${pose.gait}`);
  return {
    x: toMillimetres('x', pose.x),
    y: toMillimetres('y', pose.y),
    z: toMillimetres('z', pose.z),
    facing: toFacing(pose.facing),
    gait,
  };
}

export function toFacing(radians: number): number {
  return Math.round((finite('facing', radians) / TURN) * 256) & 0xff;
}

export function finite(name: string, value: number): number {
  if (!Number.isFinite(value)) throw new RangeError(`${name} must be finite, not ${value}`);
  return value;
}

function toMillimetres(name: string, metres: number): number {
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
