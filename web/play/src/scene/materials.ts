// The materials that a map is drawn with. They last as long as the page.
import { DoubleSide } from 'three';
import { SEE_THROUGH, shaded } from './meshes.js';
import solidFragment from './shaders/solid.frag?raw';
import solidVertex from './shaders/solid.vert?raw';
import terrainFragment from './shaders/terrain.frag?raw';
import terrainVertex from './shaders/terrain.vert?raw';
import waterFragment from './shaders/water.frag?raw';
import waterVertex from './shaders/water.vert?raw';

/** The attribute `depth` of a vertex that is nowhere near water. */
export const DRY = -100;

const solid = () => shaded(solidVertex, solidFragment, { side: DoubleSide });

export const MATERIALS = {
  terrain: shaded(terrainVertex, terrainFragment),
  water: shaded(waterVertex, waterFragment, SEE_THROUGH),
  solid: solid(),
  /** The same as `solid`. Instances need a program of their own, and switching is slow. */
  props: solid(),
};
