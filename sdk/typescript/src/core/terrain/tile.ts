import type { ObjectData } from '#messages';
import { readMesh, type Contents } from '../../wire/chunk.js';
import { surfaceAt, type Surface } from './grid.js';
import { LEVEL } from './integers.js';
import { Pillar, Shapes, Triangle, type Shape } from './shapes.js';

const PLAIN: Surface = { height: 0, normal: LEVEL };

/** A chunk and its objects, as the movement step sees them. */
export class Tile {
  /** Most chunks are only ever looked at, so this is built when first needed. */
  #fixed: Shapes | undefined;
  #objects = new Shapes([]);

  /** @param contents absent on a bare map */
  constructor(readonly contents?: Contents) {}

  get water(): number | undefined {
    return this.contents?.water;
  }

  setObjects(objects: readonly ObjectData[]): void {
    this.#objects = new Shapes(objects.flatMap(({ mesh }) => Triangle.allOf(readMesh(mesh))));
  }

  terrainAt(x: number, z: number): Surface | undefined {
    if (!this.contents) return PLAIN;
    return this.contents.grid && surfaceAt(this.contents.grid, x, z);
  }

  /** Triangles, then props, then the triangles of objects. The order settles ties. */
  shapesNear(x: number, z: number, reach = 0): Shape[] {
    this.#fixed ??= new Shapes(this.contents ? shapesOf(this.contents) : []);
    return this.#fixed.near(x, z, reach).concat(this.#objects.near(x, z, reach));
  }
}

function shapesOf({ mesh, props }: Contents): Shape[] {
  const pillars = props
    .filter((prop) => prop.radius > 0)
    .map((prop) => new Pillar(prop, prop.radius, prop.y + prop.height));
  return [...Triangle.allOf(mesh), ...pillars];
}

export interface Layout {
  readonly minX: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxZ: number;
  readonly chunkSize: number;
}

/** The tiles that a client holds, by the points that lie in them. */
export class Ground {
  /** @param tile gives a chunk by its numbers, if it has arrived */
  constructor(
    readonly layout: Layout,
    private readonly tile: (x: number, z: number) => Tile | undefined,
  ) {}

  contains(x: number, z: number): boolean {
    const { minX, minZ, maxX, maxZ } = this.layout;
    return x >= minX && x <= maxX && z >= minZ && z <= maxZ;
  }

  tileAt(x: number, z: number): Tile | undefined {
    const { chunkSize } = this.layout;
    return this.tile(Math.floor(x / chunkSize), Math.floor(z / chunkSize));
  }
}
