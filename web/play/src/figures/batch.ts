import { Group, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { Instances } from '../scene/instances.js';
import { instanced, ORDER, SEE_THROUGH, shadedMesh } from '../scene/meshes.js';
import paintedFragment from '../scene/shaders/painted.frag?raw';
import { Figure } from './figure.js';
import figureVertex from './figure.vert?raw';
import ghostFragment from './ghost.frag?raw';
import type { Build } from './looks.js';
import shadowFragment from './shadow.frag?raw';
import shadowVertex from './shadow.vert?raw';

/** Any number of figures of one build, and their shadows, in two draw calls. */
export class Batch {
  readonly root = new Group();
  readonly instances: Instances;

  constructor(build: Build, ghostly: boolean) {
    const body = instanced(mergeGeometries(build.parts()));
    const shadow = instanced(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2));
    this.instances = new Instances([body, shadow], Figure.LAYOUT);

    const uniforms = { upright: { value: Number(build.upright) } };
    const fragment = ghostly ? ghostFragment : paintedFragment;
    const bodies = shadedMesh(body, figureVertex, fragment, { uniforms, transparent: ghostly });
    const blots = shadedMesh(shadow, shadowVertex, shadowFragment, { uniforms, ...SEE_THROUGH });
    blots.renderOrder = ORDER.shadows;
    if (ghostly) bodies.renderOrder = ORDER.sprites;
    this.root.add(bodies, blots);
  }
}
