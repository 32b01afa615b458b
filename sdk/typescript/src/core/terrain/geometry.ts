// A chunk as a renderer wants it: in metres, and without what its neighbours draw.
import type { MapInfo } from '#messages';
import type { Area, Chunk, TerrainTriangles, Triangles } from '../../game-map.js';
import type { Contents, Grid, Mesh } from '../../wire/chunk.js';
import { clamp, toArea, toPoint, toRadians } from '../units.js';
import { halves, pointAt } from './grid.js';

/** For terrain and triangles that have no colour. */
const GRASS = 0x7fb04e;
const STONE = 0xb9b2a4;

/** The triangles are made when first asked for, so a client that draws nothing does not pay. */
export function drawable({ x, z, grid, mesh, props, water }: Contents, map: MapInfo): Chunk {
  const size = map.chunkSize;
  const square = { minX: x * size, minZ: z * size, maxX: (x + 1) * size, maxZ: (z + 1) * size };
  let terrain: TerrainTriangles | undefined;
  let level: Triangles | undefined;
  return {
    area: toArea(square),
    water: water === undefined ? undefined : water / 1000,
    props: props
      .filter((prop) => holds(square, prop.x, prop.z))
      .map((prop) => ({
        ...toPoint(prop),
        kind: map.propKinds[prop.kind] ?? '',
        facing: toRadians(prop.facing),
        scale: prop.scalePercent / 100,
        radius: prop.radius / 1000,
        height: prop.height / 1000,
      })),
    get terrain() {
      return (terrain ??= grid && terrainIn(square, grid, map));
    },
    get level() {
      return (level ??= levelIn(square, mesh));
    },
  };
}

function holds({ minX, minZ, maxX, maxZ }: Area, x: number, z: number): boolean {
  return x >= minX && x < maxX && z >= minZ && z < maxZ;
}

/** Normals and colours draw on the points in the margin, so that neighbours agree at the seam. */
function terrainIn(square: Area, grid: Grid, map: MapInfo): TerrainTriangles | undefined {
  const columns = linesIn(grid.xs, square.minX, square.maxX);
  const rows = linesIn(grid.zs, square.minZ, square.maxZ);
  if (columns.length === 0 || rows.length === 0) return undefined;

  const count = columns.length * rows.length;
  const [positions, normals] = [new Float32Array(3 * count), new Float32Array(3 * count)];
  const [colours, biomes] = [new Uint8Array(3 * count), new Uint8Array(count)];
  const indices: number[] = [];
  const column = (i: number) => clamp(i, 0, grid.xs.length - 1);
  const row = (j: number) => clamp(j, 0, grid.zs.length - 1);
  const biomeAt = (i: number, j: number) => grid.biomes[row(j) * grid.xs.length + column(i)] ?? 0;

  let vertex = 0;
  for (const j of rows) {
    for (const i of columns) {
      const { x, y, z } = toPoint(pointAt(grid, i, j));
      const [west, east] = [pointAt(grid, column(i - 1), j), pointAt(grid, column(i + 1), j)];
      const [north, south] = [pointAt(grid, i, row(j - 1)), pointAt(grid, i, row(j + 1))];
      const slopeX = (east.y - west.y) / (east.x - west.x);
      const slopeZ = (south.y - north.y) / (south.z - north.z);
      const length = Math.hypot(slopeX, 1, slopeZ);
      positions.set([x, y, z], 3 * vertex);
      normals.set([-slopeX / length, 1 / length, -slopeZ / length], 3 * vertex);
      colours.set(
        blurred((di, dj) => map.biomes[biomeAt(i + di, j + dj)]?.colour ?? GRASS),
        3 * vertex,
      );
      biomes[vertex] = biomeAt(i, j);

      if (i !== columns[0] && j !== rows[0]) {
        const above = vertex - columns.length;
        for (const half of halves(grid, [above - 1, above, vertex - 1, vertex]))
          indices.push(...half);
      }
      vertex++;
    }
  }
  return { positions, normals, colours, biomes, indices: Uint32Array.from(indices) };
}

/** The numbers of the lines round the cells whose lowest edge is from `min` up to `max`. */
function linesIn(lines: Int32Array, min: number, max: number): number[] {
  const cells = [...lines.subarray(0, -1)].flatMap((line, at) =>
    line >= min && line < max ? at : [],
  );
  const last = cells.at(-1);
  return last === undefined ? [] : [...cells, last + 1];
}

function blurred(colourAt: (di: number, dj: number) => number): number[] {
  let [red, green, blue] = [0, 0, 0];
  for (let dj = -1; dj <= 1; dj++) {
    for (let di = -1; di <= 1; di++) {
      const weight = (di === 0 ? 2 : 1) * (dj === 0 ? 2 : 1);
      const colour = colourAt(di, dj);
      red += weight * (colour >> 16);
      green += weight * ((colour >> 8) & 0xff);
      blue += weight * (colour & 0xff);
    }
  }
  return [red / 16, green / 16, blue / 16];
}

function levelIn(square: Area, mesh: Mesh): Triangles | undefined {
  const positions: number[] = [];
  const colours: number[] = [];
  const part = (corner: number, axis: number) =>
    mesh.vertices[3 * (mesh.indices[corner] ?? 0) + axis] ?? 0;
  for (let first = 0; first < mesh.indices.length; first += 3) {
    const centre = (axis: number) =>
      (part(first, axis) + part(first + 1, axis) + part(first + 2, axis)) / 3;
    if (!holds(square, centre(0), centre(2))) continue;
    const colour = mesh.colours[first / 3] ?? STONE;
    for (let corner = first; corner < first + 3; corner++) {
      positions.push(part(corner, 0) / 1000, part(corner, 1) / 1000, part(corner, 2) / 1000);
      colours.push(colour >> 16, (colour >> 8) & 0xff, colour & 0xff);
    }
  }
  if (positions.length === 0) return undefined;
  return {
    positions: Float32Array.from(positions),
    colours: Uint8Array.from(colours),
    indices: new Uint32Array(positions.length / 3).map((_, at) => at),
  };
}
