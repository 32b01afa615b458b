export const TICKS_PER_SECOND = 30;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

export const IDLE = 0;
export const WALK = 1;
export const RUN = 2;
export const JUMP = 3;
export const FALL = 4;
export const SWIM = 5;
export const DEAD = 6;

/** Health is 0 for the dead, and otherwise from 1 to this. */
export const WHOLE = 255;

/** Where something is, in the wire's units: millimetres, and 256 facings to the turn. */
export interface State {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly facing: number;
  readonly gait: number;
}

/** All that the movement step reads and writes. */
export interface Body extends State {
  readonly verticalPerTick: number;
}

/** One tick of input. Each push is from -127 to 127. */
export interface Step {
  readonly x: number;
  readonly z: number;
  readonly facing: number;
  readonly run: boolean;
  readonly jump: boolean;
  /** The number of the latest `PaceChange`. */
  readonly pace?: number;
}

export function sameState(a: State, b: State): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z && a.facing === b.facing && a.gait === b.gait;
}

export function sameBody(a: Body, b: Body): boolean {
  return sameState(a, b) && a.verticalPerTick === b.verticalPerTick;
}
