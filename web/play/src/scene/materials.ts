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

export const MATERIALS = {
  terrain: shaded(terrainVertex, terrainFragment),
  water: shaded(waterVertex, waterFragment, SEE_THROUGH),
  /** Levels and objects block from both sides, so they show from both. */
  solid: shaded(solidVertex, solidFragment, {
    side: DoubleSide,
    uniforms: { built: { value: false } },
  }),
  level: shaded(solidVertex, solidFragment, {
    side: DoubleSide,
    uniforms: { built: { value: true } },
  }),
  /** three.js defines USE_INSTANCING for vertex shaders only. */
  props: shaded(solidVertex, solidFragment, { defines: { PROP: '' } }),
};
