import type { Point } from '@throng/client';
import { PlaneGeometry } from 'three';
import { Instances } from '../scene/instances.js';
import { instanced, ORDER, SEE_THROUGH, shadedMesh } from '../scene/meshes.js';
import spriteFragment from './sprite.frag?raw';
import spriteVertex from './sprite.vert?raw';

/** Any more in one frame are left out. */
const MAX_SPRITES = 2048;
/** As sprite.frag numbers them. */
const SHAPES = { glow: 0, bubble: 1, star: 2 };

/** Spots of light that face the camera. Each lasts one frame, and all take one draw call. */
export class Sprites {
  readonly #geometry = instanced(new PlaneGeometry(2, 2));
  readonly #instances = new Instances([this.#geometry], { spot: 4, ink: 3 });
  readonly mesh = shadedMesh(this.#geometry, spriteVertex, spriteFragment, SEE_THROUGH);

  constructor() {
    this.mesh.renderOrder = ORDER.sprites;
    this.mesh.visible = false;
  }

  add(shape: keyof typeof SHAPES, at: Point, radius: number, colour: number, opacity = 1): void {
    if (this.#instances.count === MAX_SPRITES) return;
    const start = this.#instances.add();
    this.#instances.floats.set([at.x, at.y, at.z, radius, colour, opacity, SHAPES[shape]], start);
  }

  flush(): void {
    this.mesh.visible = this.#instances.flush();
  }
}
