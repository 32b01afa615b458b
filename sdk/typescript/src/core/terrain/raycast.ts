// For cameras and pointers. Unlike the movement step, this need not agree with the server's bits.
import type { Grid } from '../../wire/chunk.js';
import { lerp } from '../units.js';
import { cellOf, halves, pointAt } from './grid.js';
import type { Vector } from './integers.js';
import { cross, minus, Triangle } from './shapes.js';
import type { Ground, Tile } from './tile.js';

/** Less than a chunk's margin, so that the chunk of a piece's middle holds all that it can meet. */
const PIECE_MM = 1500;
/** So that no line slips between two triangles. */
const OVERLAP = 1e-9;

/** Where a line first meets terrain or a triangle, in millimetres. */
export function raycast(ground: Ground, from: Vector, to: Vector): Vector | undefined {
  const at = (share: number) => ({
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    z: lerp(from.z, to.z, share),
  });
  const line = minus(to, from);
  const pieces = Math.max(Math.ceil(Math.hypot(line.x, line.z) / PIECE_MM), 1);
  const reach = Math.max(Math.abs(line.x), Math.abs(line.z)) / pieces / 2 + 1;

  for (let piece = 0; piece < pieces; piece++) {
    const middle = at((piece + 0.5) / pieces);
    const tile = ground.tileAt(middle.x, middle.z);
    const share = tile ? firstShare(tile, middle, reach, from, line) : Infinity;
    if (share <= (piece + 1) / pieces) return at(share);
  }
  return undefined;
}

function firstShare(tile: Tile, near: Vector, reach: number, from: Vector, line: Vector): number {
  const plain = -from.y / line.y;
  let first = !tile.contents && plain >= 0 ? plain : Infinity;
  for (const shape of tile.shapesNear(near.x, near.z, reach)) {
    if (shape instanceof Triangle)
      first = Math.min(first, meet(from, line, shape.a, shape.b, shape.c));
  }
  const grid = tile.contents?.grid;
  for (const [a, b, c] of grid ? terrainNear(grid, near, reach) : []) {
    first = Math.min(first, meet(from, line, a, b, c));
  }
  return first;
}

function terrainNear(grid: Grid, { x, z }: Vector, reach: number): [Vector, Vector, Vector][] {
  const triangles = [];
  const [lastI, lastJ] = [cellOf(grid.xs, x + reach), cellOf(grid.zs, z + reach)];
  for (let j = cellOf(grid.zs, z - reach); j <= lastJ; j++) {
    for (let i = cellOf(grid.xs, x - reach); i <= lastI; i++) {
      const at = (di: number, dj: number) => pointAt(grid, i + di, j + dj);
      triangles.push(...halves(grid, [at(0, 0), at(1, 0), at(0, 1), at(1, 1)]));
    }
  }
  return triangles;
}

/** Möller and Trumbore's test: the share of the line at which it meets the triangle, or infinity. */
function meet(from: Vector, line: Vector, a: Vector, b: Vector, c: Vector): number {
  const [ab, ac, start] = [minus(b, a), minus(c, a), minus(from, a)];
  const [p, q] = [cross(line, ac), cross(start, ab)];
  const volume = dot(ab, p);
  const [u, v, share] = [dot(start, p) / volume, dot(line, q) / volume, dot(ac, q) / volume];
  return u >= -OVERLAP && v >= -OVERLAP && u + v <= 1 + OVERLAP && share >= 0 ? share : Infinity;
}

function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
