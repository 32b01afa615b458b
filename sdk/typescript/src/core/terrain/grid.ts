import type { Grid } from '../../wire/chunk.js';
import { divide, normalised, type Vector } from './integers.js';

export interface Surface {
  readonly height: number;
  readonly normal: Vector;
}

/** The terrain at a point, if it covers the point. */
export function surfaceAt(grid: Grid, x: number, z: number): Surface | undefined {
  const { xs, zs } = grid;
  if (!spans(xs, x) || !spans(zs, z)) return undefined;
  const i = cellOf(xs, x);
  const j = cellOf(zs, z);
  const { x: x0, z: z0 } = pointAt(grid, i, j);
  const { x: x1, z: z1 } = pointAt(grid, i + 1, j + 1);
  const width = x1 - x0;
  const depth = z1 - z0;
  const u = x - x0;
  const v = z - z0;

  // The square corner of the triangle that holds the point is (i + p, j + q).
  const p = Number(
    grid.crossDiagonal ? u * depth + v * width > width * depth : u * depth >= v * width,
  );
  const q = grid.crossDiagonal ? p : 1 - p;
  const riseX = heightAt(grid, i + 1, j + q) - heightAt(grid, i, j + q);
  const riseZ = heightAt(grid, i + p, j + 1) - heightAt(grid, i + p, j);
  return {
    height:
      heightAt(grid, i + p, j + q) +
      divide(riseX * (u - p * width), width) +
      divide(riseZ * (v - q * depth), depth),
    normal: normalised(-riseX * depth, width * depth, -riseZ * width),
  };
}

export function pointAt(grid: Grid, i: number, j: number): Vector {
  return { x: grid.xs[i] ?? 0, y: heightAt(grid, i, j), z: grid.zs[j] ?? 0 };
}

/** The two triangles of a cell, counter-clockwise from above, given its corners by X and then Z. */
export function halves<Corner>(
  { crossDiagonal }: Grid,
  [low, highX, highZ, high]: readonly [Corner, Corner, Corner, Corner],
): [Corner, Corner, Corner][] {
  return crossDiagonal
    ? [
        [low, highZ, highX],
        [highX, highZ, high],
      ]
    : [
        [low, highZ, high],
        [low, high, highX],
      ];
}

/** The last line at or before the value, but never the very last. */
export function cellOf(lines: Int32Array, value: number): number {
  let low = 0;
  let high = lines.length - 2;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((lines[middle] ?? 0) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

function spans(lines: Int32Array, value: number): boolean {
  return value >= (lines[0] ?? 0) && value <= (lines[lines.length - 1] ?? 0);
}

function heightAt({ xs, heights }: Grid, i: number, j: number): number {
  return heights[j * xs.length + i] ?? 0;
}
