// The arithmetic of the movement step. Doubles are exact here, as every value is below 2^53.

/** Rounds toward zero, and never gives -0. */
export function divide(dividend: number, divisor: number): number {
  return Math.trunc(dividend / divisor) + 0;
}

export function length(x: number, z: number): number {
  return Math.floor(Math.sqrt(x * x + z * z));
}

/** Seen from above. */
export interface Spot {
  readonly x: number;
  readonly z: number;
}

export interface Vector extends Spot {
  readonly y: number;
}

export const LEVEL: Vector = { x: 0, y: 1024, z: 0 };
/** That of a triangle with no area. */
export const NO_NORMAL: Vector = { x: 0, y: 0, z: 0 };

/** Points it upward, and makes its largest part 1024. */
export function normalised(x: number, y: number, z: number): Vector {
  const largest = Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) * (y < 0 ? -1 : 1);
  if (largest === 0) return NO_NORMAL;
  const part = (value: number) => divide(value * 1024, largest);
  return { x: part(x), y: part(y), z: part(z) };
}

export function isSteep({ x, y, z }: Vector, slopePerMille: number): boolean {
  return (x * x + z * z) * 1_000_000 > y * slopePerMille * (y * slopePerMille);
}
