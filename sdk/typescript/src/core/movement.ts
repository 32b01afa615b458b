// The movement step. It must agree with the server's to the bit, which the shared vectors check.
import { FALL, IDLE, JUMP, RUN, TICKS_PER_SECOND, WALK } from '../wire/state.js';
import type { Body, Step } from '../wire/state.js';

export const FULL_PUSH = 127;
const STEP_HEIGHT_MM = 500;
const CEILING_MM = 8_000_000;
const TERMINAL_MM_PER_TICK = -2000;

/** The constants of the step, in millimetres. */
export interface MovementRules {
  readonly walkPerSecond: number;
  readonly runPerSecond: number;
  readonly jumpPerTick: number;
  readonly gravityPerTickSquared: number;
}

/** The height of the floor at a point, or undefined where the world is solid. */
export type Floor = (x: number, z: number) => number | undefined;

export function flatGround(halfSide: number): Floor {
  return (x, z) => (Math.abs(x) <= halfSide && Math.abs(z) <= halfSide ? 0 : undefined);
}

export function move(body: Body, step: Step, rules: MovementRules, floor: Floor): Body {
  const [dx, dz] = stride(body, step, rules, floor);
  const x = body.x + dx;
  const z = body.z + dz;
  const ground = floor(x, z) ?? body.y;

  let { y, verticalPerTick } = body;
  if (body.gait !== JUMP && body.gait !== FALL) {
    const onGround = y - ground <= STEP_HEIGHT_MM;
    if (onGround) y = ground;
    verticalPerTick = onGround && step.jump ? rules.jumpPerTick : 0;
  }
  y = Math.min(y + verticalPerTick, CEILING_MM);

  if (y <= ground) {
    const gait = dx === 0 && dz === 0 ? IDLE : step.run ? RUN : WALK;
    return { x, y: ground, z, verticalPerTick: 0, facing: step.facing, gait };
  }
  verticalPerTick = Math.max(verticalPerTick - rules.gravityPerTickSquared, TERMINAL_MM_PER_TICK);
  return { x, y, z, verticalPerTick, facing: step.facing, gait: verticalPerTick > 0 ? JUMP : FALL };
}

/** How far the body gets along the ground, sliding along whatever is in its way. */
function stride(body: Body, step: Step, rules: MovementRules, floor: Floor): [number, number] {
  const length = Math.ceil(Math.sqrt(step.x * step.x + step.z * step.z));
  const divisor = Math.max(length, FULL_PUSH) * TICKS_PER_SECOND;
  const speed = step.run ? rules.runPerSecond : rules.walkPerSecond;
  const wantedX = ((speed * step.x) / divisor) | 0;
  const wantedZ = ((speed * step.z) / divisor) | 0;

  const open = (dx: number, dz: number) =>
    (dx !== 0 || dz !== 0) &&
    (floor(body.x + dx, body.z + dz) ?? Infinity) <= body.y + STEP_HEIGHT_MM;
  if (open(wantedX, wantedZ)) return [wantedX, wantedZ];
  if (open(wantedX, 0)) return [wantedX, 0];
  if (open(0, wantedZ)) return [0, wantedZ];
  return [0, 0];
}
