import {
  BackSide,
  BufferGeometry,
  DoubleSide,
  PlaneGeometry,
  SphereGeometry,
  Vector3,
} from 'three';
import type { IUniform, Object3D } from 'three';
import { instanced, shadedMesh } from './meshes.js';
import grassVertex from './shaders/grass.vert?raw';
import groundFragment from './shaders/ground.frag?raw';
import groundVertex from './shaders/ground.vert?raw';
import paintedFragment from './shaders/painted.frag?raw';
import skyFragment from './shaders/sky.frag?raw';
import skyVertex from './shaders/sky.vert?raw';

const TUFTS = 3000;

/** Ground, grass and sky. They follow the camera, and are all drawn by shaders: nothing is loaded. */
export function meadow(halfSide: IUniform<number>): Object3D[] {
  const uniforms = { halfSide };
  const blades = [-1, 0, 1].flatMap((lean) => [
    new Vector3(0.05 * lean - 0.025, 0, 0.03 * lean),
    new Vector3(0.05 * lean + 0.025, 0, 0.03 * lean),
    new Vector3(0.15 * lean, lean ? 0.2 : 0.3, 0.06),
  ]);
  const grass = instanced(new BufferGeometry().setFromPoints(blades));
  grass.instanceCount = TUFTS;

  const ground = new PlaneGeometry(2, 2, 24, 24).rotateX(-Math.PI / 2);
  const meshes = [
    shadedMesh(grass, grassVertex, paintedFragment, { uniforms, side: DoubleSide }),
    shadedMesh(ground, groundVertex, groundFragment, { uniforms }),
    shadedMesh(new SphereGeometry(1, 16, 8), skyVertex, skyFragment, { side: BackSide }),
  ];
  // After the figures, so that the costly pixels behind them are never shaded.
  meshes.forEach((mesh, index) => (mesh.renderOrder = 1 + index));
  return meshes;
}
