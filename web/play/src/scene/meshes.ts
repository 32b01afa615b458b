import {
  InstancedBufferGeometry,
  Mesh,
  ShaderMaterial,
  type BufferGeometry,
  type ShaderMaterialParameters,
} from 'three';
import prelude from './shaders/prelude.glsl?raw';

export function instanced(shape: BufferGeometry): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(shape.index);
  geometry.attributes = { ...shape.attributes };
  return geometry;
}

/** A mesh whose vertex shader places it in the world, so that three.js cannot cull it. */
export function shadedMesh(
  geometry: BufferGeometry,
  vertexShader: string,
  fragmentShader: string,
  options: ShaderMaterialParameters = {},
): Mesh {
  const material = new ShaderMaterial({
    vertexShader: prelude + vertexShader,
    fragmentShader: prelude + fragmentShader,
    ...options,
  });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  return mesh;
}
