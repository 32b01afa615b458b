// Walls, as docs/terrain.md defines them: segments seen from above, relative to the body.
import { divide, isSteep, length, NO_NORMAL, type Spot, type Vector } from './integers.js';
import type { MovementRules } from './rules.js';
import { Pillar, type Triangle } from './shapes.js';
import type { Tile } from './tile.js';

const MIN_CLEARANCE_MM = 180;
/** No stride can come up against a segment that is this far beyond its clearance. */
const REACH_MM = 176;
/** More than rounding can move a segment by. */
const ROUNDING_MM = 16;
const MAX_PUSHES = 4;
const ORIGIN: Spot = { x: 0, z: 0 };

export interface Wall {
  readonly a: Spot;
  readonly b: Spot;
  readonly clearance: number;
  /** Its distance from the body before the stride. */
  readonly start: number;
}

export function gatherWalls(tile: Tile, body: Vector, rules: MovementRules): Wall[] {
  const low = body.y + rules.stair + 1;
  const high = body.y + rules.height - 1;
  const clear = (top: number) => Math.max(Math.min(top - low, rules.radius), MIN_CLEARANCE_MM);
  const relative = ({ x, z }: Spot) => ({ x: x - body.x, z: z - body.z });

  const walls: Wall[] = [];
  const keep = (a: Spot, b: Spot, clearance: number) => {
    const start = distance(a, b, ORIGIN);
    if (start < clearance + REACH_MM) walls.push({ a, b, clearance, start });
  };
  for (const shape of tile.shapesNear(body.x, body.z, clear(Infinity) + REACH_MM + ROUNDING_MM)) {
    if (shape instanceof Pillar) {
      if (shape.top < low || shape.foot.y > high) continue;
      keep(relative(shape.foot), relative(shape.foot), shape.radius + clear(shape.top));
    } else if (shape.normal !== NO_NORMAL) {
      const top = Math.max(shape.a.y, shape.b.y, shape.c.y);
      if (top < low) continue; // Most are floor.
      const clearance = isSteep(shape.normal, rules.slopePerMille) ? clear(top) : MIN_CLEARANCE_MM;
      const points = outline(shape, low, high).map(relative);
      points.forEach((point, at) =>
        keep(point, points[(at + 1) % points.length] ?? point, clearance),
      );
    }
  }
  return walls;
}

/** The part of a triangle that lies between two heights. */
function outline({ a, b, c }: Triangle, low: number, high: number): Spot[] {
  const points: Spot[] = [];
  const follow = (from: Vector, to: Vector) => {
    if (from.y >= low && from.y <= high) points.push(from);
    const [lower, upper] = from.y < to.y ? [from, to] : [to, from];
    for (const y of from.y < to.y ? [low, high] : [high, low]) {
      if (y <= lower.y || y >= upper.y) continue;
      points.push({
        x: lower.x + divide((upper.x - lower.x) * (y - lower.y), upper.y - lower.y),
        z: lower.z + divide((upper.z - lower.z) * (y - lower.y), upper.y - lower.y),
      });
    }
  };
  follow(a, b);
  follow(b, c);
  follow(c, a);
  return points;
}

/** What the walls leave of a move, or undefined if they stop it. */
export function slide(walls: readonly Wall[], wish: Spot): Spot | undefined {
  let move = wish;
  for (let push = 0; push < MAX_PUSHES; push++) {
    let deepest: Wall | undefined;
    let depth = 0;
    for (const wall of walls) {
      const into = Math.min(wall.clearance, wall.start) - distance(wall.a, wall.b, move);
      if (into > depth) [deepest, depth] = [wall, into];
    }
    if (!deepest) break;
    const { x, z } = away(deepest.a, deepest.b, move);
    const divisor = Math.max(1, length(x, z));
    move = {
      x: move.x + divide(x * (depth + 2), divisor),
      z: move.z + divide(z * (depth + 2), divisor),
    };
  }

  if (move !== wish) {
    const [slid, wished] = [length(move.x, move.z), length(wish.x, wish.z)];
    if (slid > wished)
      move = { x: divide(move.x * wished, slid), z: divide(move.z * wished, slid) };
    if (Math.abs(move.x) + Math.abs(move.z) <= 4) return undefined;
    if (move.x * wish.x + move.z * wish.z <= 0) return undefined;
  }
  return walls.some((wall) => stops(wall, move)) ? undefined : move;
}

function stops({ a, b, clearance, start }: Wall, move: Spot): boolean {
  if (distance(a, b, move) < Math.min(clearance - 4, start)) return true;
  const side = turn(a, b, ORIGIN);
  return (
    side !== 0 && side !== turn(a, b, move) && turn(a, move, ORIGIN) * turn(b, move, ORIGIN) <= 0
  );
}

/** The sign of (P - from) × (Q - from). */
function turn(p: Spot, q: Spot, from: Spot): number {
  return Math.sign((p.x - from.x) * (q.z - from.z) - (p.z - from.z) * (q.x - from.x));
}

/** From the nearest point of the segment AB to P. */
function away(a: Spot, b: Spot, p: Spot): Spot {
  const ex = b.x - a.x;
  const ez = b.z - a.z;
  const x = p.x - a.x;
  const z = p.z - a.z;
  const whole = ex * ex + ez * ez;
  const part = Math.min(x * ex + z * ez, whole);
  if (part <= 0) return { x, z };
  return { x: x - divide(ex * part, whole), z: z - divide(ez * part, whole) };
}

function distance(a: Spot, b: Spot, p: Spot): number {
  const { x, z } = away(a, b, p);
  return length(x, z);
}
