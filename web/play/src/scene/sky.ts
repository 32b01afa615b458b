import { BackSide, CubeCamera, SphereGeometry, WebGLCubeRenderTarget } from 'three';
import type { Mesh, Texture, WebGLRenderer } from 'three';
import { ORDER, shadedMesh } from './meshes.js';
import skyFragment from './shaders/sky.frag?raw';
import skyVertex from './shaders/sky.vert?raw';

const SKY_MAP_PIXELS = 192;

/** Clouds and far hills, which follow the camera. */
export function sky(): Mesh {
  const mesh = shadedMesh(new SphereGeometry(1, 16, 8), skyVertex, skyFragment, { side: BackSide });
  mesh.renderOrder = ORDER.sky;
  return mesh;
}

/** Takes the picture of the sky that distant things fade into. */
export function photographSky(renderer: WebGLRenderer, dome: Mesh): Texture {
  const target = new WebGLCubeRenderTarget(SKY_MAP_PIXELS);
  new CubeCamera(1, 2000, target).update(renderer, dome);
  return target.texture;
}
