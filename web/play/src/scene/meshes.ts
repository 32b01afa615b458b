import {
  InstancedBufferGeometry,
  Mesh,
  ShaderMaterial,
  type BufferGeometry,
  type ShaderMaterialParameters,
} from 'three';
import { air } from './air.js';
import prelude from './shaders/prelude.glsl?raw';

/** What comes after the figures and props, so that costly pixels behind them are never shaded. */
export const ORDER = { grass: 1, ground: 2, sky: 3, water: 4, shadows: 5, marks: 6, sprites: 7 };

/** The layers of what the sun and the minimap see, besides the camera. */
export const LAYER = { castsShadow: 1, onMinimap: 2 };

export const SEE_THROUGH = { transparent: true, depthWrite: false };

export function instanced(shape: BufferGeometry): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(shape.index);
  geometry.attributes = { ...shape.attributes };
  return geometry;
}

export function shaded(
  vertexShader: string,
  fragmentShader: string,
  options: ShaderMaterialParameters = {},
): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: prelude + vertexShader,
    fragmentShader: prelude + fragmentShader,
    ...options,
    uniforms: { ...air, ...options.uniforms },
  });
}

/** A mesh whose vertex shader places it in the world, so that three.js cannot cull it. */
export function shadedMesh(geometry: BufferGeometry, ...shaders: Parameters<typeof shaded>): Mesh {
  const mesh = new Mesh(geometry, shaded(...shaders));
  mesh.frustumCulled = false;
  return mesh;
}
