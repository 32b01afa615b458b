import type { AreaShape, GameMap, Point } from '@throng/client';
import { DoubleSide, Group, PlaneGeometry, Vector3, Vector4 } from 'three';
import { ORDER, SEE_THROUGH, shadedMesh } from '../scene/meshes.js';
import markFragment from './mark.frag?raw';
import markVertex from './mark.vert?raw';

/** Any more in one frame are left out. */
const MAX_MARKS = 12;
const CELLS = 10;
const STEP_METRES = 0.4;

export interface Mark {
  readonly area: AreaShape;
  readonly at: Point;
  /** Where a cone or a line points. */
  readonly facing?: number;
  readonly colour: number;
  /** The opacity of its outline, and of its inside. */
  readonly edge: number;
  readonly fill: number;
}

/** Outlines that lie on the ground. Each lasts one frame. */
export class Marks {
  readonly root = new Group();
  readonly #patches = Array.from({ length: MAX_MARKS }, () => new Patch());
  #count = 0;

  constructor() {
    this.root.add(...this.#patches.map(({ mesh }) => mesh));
    this.flush();
  }

  add(mark: Mark, map: GameMap): void {
    this.#patches[this.#count++]?.show(mark, map);
  }

  flush(): void {
    this.#patches.forEach(({ mesh }, index) => (mesh.visible = index < this.#count));
    this.#count = 0;
  }
}

/** A square of ground, on which the fragment shader draws the outline. */
class Patch {
  readonly #form = new Vector4();
  readonly #ink = new Vector3();
  readonly mesh = shadedMesh(new PlaneGeometry(2, 2, CELLS, CELLS), markVertex, markFragment, {
    ...SEE_THROUGH,
    side: DoubleSide,
    forceSinglePass: true,
    uniforms: { form: { value: this.#form }, ink: { value: this.#ink } },
  });

  constructor() {
    this.mesh.renderOrder = ORDER.marks;
  }

  show({ area, at, facing = 0, colour, edge, fill }: Mark, map: GameMap): void {
    const halfWidth = area.shape === 'line' ? area.width / 2 : 0;
    const reach = Math.max(area.radius, halfWidth) + 0.1;
    this.#form.set(area.radius, area.shape === 'cone' ? area.angle / 2 : Math.PI, halfWidth, reach);
    this.#ink.set(colour, edge, fill);

    const position = this.mesh.geometry.getAttribute('position');
    const uv = this.mesh.geometry.getAttribute('uv');
    const [sin, cos] = [reach * Math.sin(facing), reach * Math.cos(facing)];
    for (let vertex = 0; vertex < position.count; vertex++) {
      const [left, ahead] = [2 * uv.getX(vertex) - 1, 2 * uv.getY(vertex) - 1];
      const [x, z] = [at.x + ahead * sin + left * cos, at.z + ahead * cos - left * sin];
      // It follows a slope, but neither climbs a chest nor drops from a bridge.
      const rise = STEP_METRES + 0.6 * reach * Math.hypot(left, ahead);
      const low = map.floorAt(x, z, at.y + STEP_METRES) ?? -Infinity;
      const floor = low > at.y - rise ? low : (map.floorAt(x, z, at.y + rise) ?? at.y);
      const y = Math.max(floor, map.waterAt(x, z) ?? -Infinity);
      position.setXYZ(vertex, x, (y < at.y - rise ? at.y : y) + 0.04, z);
    }
    position.needsUpdate = true;
  }
}
