import Flatbush from 'flatbush';
import type { Mesh } from '../../wire/chunk.js';
import { divide, length, normalised, type Vector } from './integers.js';

export class Triangle {
  readonly normal: Vector;

  constructor(
    readonly a: Vector,
    readonly b: Vector,
    readonly c: Vector,
  ) {
    const { x, y, z } = cross(minus(b, a), minus(c, a));
    this.normal = normalised(x, y, z);
  }

  static allOf({ vertices, indices }: Mesh): Triangle[] {
    const points = Array.from({ length: vertices.length / 3 }, (_, at) => ({
      x: vertices[3 * at] ?? 0,
      y: vertices[3 * at + 1] ?? 0,
      z: vertices[3 * at + 2] ?? 0,
    }));
    // readMesh has checked every index.
    const corner = (at: number) => points[indices[at] ?? 0] ?? { x: 0, y: 0, z: 0 };
    return Array.from(
      { length: indices.length / 3 },
      (_, at) => new Triangle(corner(3 * at), corner(3 * at + 1), corner(3 * at + 2)),
    );
  }

  /** Undefined if it does not cover the point. */
  topAt(x: number, z: number): number | undefined {
    const { a, b, c } = this;
    const wa = (b.x - x) * (c.z - z) - (b.z - z) * (c.x - x);
    const wb = (c.x - x) * (a.z - z) - (c.z - z) * (a.x - x);
    const wc = (a.x - x) * (b.z - z) - (a.z - z) * (b.x - x);
    const sum = wa + wb + wc;
    if (sum === 0 || (Math.min(wa, wb, wc) < 0 && Math.max(wa, wb, wc) > 0)) return undefined;
    return a.y + divide(wb * (b.y - a.y) + wc * (c.y - a.y), sum);
  }

  addTo(tree: Flatbush): void {
    const { a, b, c } = this;
    tree.add(
      Math.min(a.x, b.x, c.x),
      Math.min(a.z, b.z, c.z),
      Math.max(a.x, b.x, c.x),
      Math.max(a.z, b.z, c.z),
    );
  }
}

/** The cylinder of a prop. */
export class Pillar {
  constructor(
    readonly foot: Vector,
    readonly radius: number,
    readonly top: number,
  ) {}

  topAt(x: number, z: number): number | undefined {
    return length(x - this.foot.x, z - this.foot.z) <= this.radius ? this.top : undefined;
  }

  addTo(tree: Flatbush): void {
    const { foot, radius } = this;
    tree.add(foot.x - radius, foot.z - radius, foot.x + radius, foot.z + radius);
  }
}

export type Shape = Triangle | Pillar;

/** Shapes in an R-tree, so that a step costs little more in a dense level than in a plain one. */
export class Shapes {
  readonly #tree: Flatbush | undefined;

  constructor(private readonly all: readonly Shape[]) {
    if (all.length === 0) return;
    this.#tree = new Flatbush(all.length, 8, Int32Array);
    for (const shape of all) shape.addTo(this.#tree);
    this.#tree.finish();
  }

  /** At least those within `reach` of the point along each axis, in their order. */
  near(x: number, z: number, reach: number): Shape[] {
    const found = this.#tree?.search(x - reach, z - reach, x + reach, z + reach) ?? [];
    return found
      .sort((a, b) => a - b)
      .map((at) => this.all[at])
      .filter((shape) => !!shape);
  }
}

export function minus(a: Vector, b: Vector): Vector {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

export function cross(a: Vector, b: Vector): Vector {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}
