// Floors and ceilings, as docs/terrain.md defines them.
import { divide, isSteep, LEVEL, type Vector } from './integers.js';
import type { MovementRules } from './rules.js';
import { Triangle } from './shapes.js';
import type { Tile } from './tile.js';

/** The floor where there is none. */
export const NONE = -Infinity;
/** Nobody falls through a gap that is narrower than twice this. */
const SOLE_MM = 100;
const SOLE = [-SOLE_MM, SOLE_MM];

export interface Survey {
  readonly floor: number;
  readonly normal: Vector;
  readonly ceiling: number;
  readonly afloat: boolean;
}

export const VOID: Survey = { floor: NONE, normal: LEVEL, ceiling: Infinity, afloat: false };

/** The height of a swimmer's feet. */
export function floatingY({ water }: Tile, { height }: MovementRules): number {
  return water === undefined ? NONE : water - divide(height * 2, 3);
}

export function survey(tile: Tile, { x, y, z }: Vector, rules: MovementRules): Survey {
  const knee = y + rules.stair;
  let { floor, normal, ceiling, afloat } = VOID;

  const terrain = tile.terrainAt(x, z);
  if (terrain && terrain.height > knee) return VOID;
  if (terrain) ({ height: floor, normal } = terrain);

  for (const shape of tile.shapesNear(x, z)) {
    const top = shape.topAt(x, z) ?? NONE;
    if (top > knee) {
      ceiling = Math.min(ceiling, shape instanceof Triangle ? top : shape.foot.y);
    } else if (top > floor) {
      floor = top;
      normal = shape instanceof Triangle ? shape.normal : LEVEL;
    }
  }

  const floating = floatingY(tile, rules);
  if (floor < floating && floating <= knee) [floor, normal, afloat] = [floating, LEVEL, true];

  if (floor < y - rules.stair) {
    const plank = highestPlank(tile, x, z, Math.min(knee, ceiling - rules.height), rules);
    if (plank > floor + rules.stair) return { floor: plank, normal: LEVEL, ceiling, afloat: false };
  }
  return { floor, normal, ceiling, afloat };
}

function highestPlank(
  tile: Tile,
  x: number,
  z: number,
  maxY: number,
  rules: MovementRules,
): number {
  let highest = NONE;
  for (const shape of tile.shapesNear(x, z, SOLE_MM)) {
    if (!(shape instanceof Triangle) || isSteep(shape.normal, rules.slopePerMille)) continue;
    for (const dx of SOLE) {
      for (const dz of SOLE) {
        const top = shape.topAt(x + dx, z + dz) ?? NONE;
        if (top <= maxY) highest = Math.max(highest, top);
      }
    }
  }
  return highest;
}
