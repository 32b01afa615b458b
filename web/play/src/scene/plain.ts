import type { Area } from '@throng/client';
import { DoubleSide, Group, PlaneGeometry, Vector4 } from 'three';
import { instanced, ORDER, shadedMesh } from './meshes.js';
import grassVertex from './shaders/grass.vert?raw';
import paintedFragment from './shaders/painted.frag?raw';
import plainFragment from './shaders/plain.frag?raw';
import pattern from './shaders/plain.glsl?raw';
import plainVertex from './shaders/plain.vert?raw';
import { tuftShape } from './tufts.js';

const TUFTS = 3000;

/** The ground and grass of a bare map. They follow the camera, and are all drawn by shaders. */
export class Plain extends Group {
  readonly #area = new Vector4();

  constructor() {
    super();
    const uniforms = { area: { value: this.#area } };
    const tufts = instanced(tuftShape());
    tufts.instanceCount = TUFTS;
    const grass = shadedMesh(tufts, pattern + grassVertex, paintedFragment, {
      uniforms,
      side: DoubleSide,
    });
    grass.renderOrder = ORDER.grass;

    const sheet = new PlaneGeometry(2, 2, 24, 24).rotateX(-Math.PI / 2);
    const ground = shadedMesh(sheet, plainVertex, pattern + plainFragment, { uniforms });
    ground.renderOrder = ORDER.ground;
    this.add(grass, ground);
  }

  cover({ minX, minZ, maxX, maxZ }: Area): void {
    this.#area.set(minX, minZ, maxX, maxZ);
  }
}
