import type { GameMap } from '@throng/client';
import {
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  PlaneGeometry,
  type BufferGeometry,
  type InstancedBufferGeometry,
  type Object3D,
} from 'three';
import { Figure } from './figure.js';
import { instanced, ORDER, SEE_THROUGH, shadedMesh } from './meshes.js';
import figureVertex from './shaders/figure.vert?raw';
import paintedFragment from './shaders/painted.frag?raw';
import shadowFragment from './shaders/shadow.frag?raw';
import shadowVertex from './shaders/shadow.vert?raw';

/** Any number of figures of one shape, and their shadows, in two draw calls. */
export class FigureBatch {
  readonly meshes: Object3D[];
  readonly #geometries: InstancedBufferGeometry[];
  #floats = new Float32Array(0);
  #buffer = new InstancedInterleavedBuffer(this.#floats, Figure.FLOATS);
  #count = 0;

  constructor(
    shape: BufferGeometry,
    private readonly near: boolean,
  ) {
    const body = instanced(shape);
    const shadow = instanced(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2));
    this.#geometries = [body, shadow];
    const blots = shadedMesh(shadow, shadowVertex, shadowFragment, SEE_THROUGH);
    blots.renderOrder = ORDER.shadows;
    this.meshes = [shadedMesh(body, figureVertex, paintedFragment), blots];
  }

  begin(capacity: number): void {
    this.#count = 0;
    if (capacity * Figure.FLOATS <= this.#floats.length) return;
    this.#floats = new Float32Array(2 * capacity * Figure.FLOATS);
    this.#buffer = new InstancedInterleavedBuffer(this.#floats, Figure.FLOATS);
    this.#buffer.setUsage(DynamicDrawUsage);
    for (const geometry of this.#geometries) {
      geometry.dispose(); // three.js otherwise keeps to the capacity that it first saw.
      ['place', 'motion', 'look', 'ground'].forEach((name, index) => {
        geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, 4 * index));
      });
    }
  }

  add(figure: Figure, map: GameMap | undefined): void {
    figure.write(this.#floats, this.#count++ * Figure.FLOATS, map, this.near);
  }

  end(): void {
    for (const geometry of this.#geometries) geometry.instanceCount = this.#count;
    if (this.#count === 0) return;
    this.#buffer.addUpdateRange(0, this.#count * Figure.FLOATS);
    this.#buffer.needsUpdate = true;
  }
}
