import { ConeGeometry, Mesh, TorusGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { shaded } from './meshes.js';
import markerVertex from './shaders/marker.vert?raw';
import paintedFragment from './shaders/painted.frag?raw';

/** A ring with an arrow over it, for the place that the player clicked. */
export function marker(): Mesh {
  const ring = new TorusGeometry(0.5, 0.08, 4, 20).rotateX(Math.PI / 2).translate(0, 0.1, 0);
  const arrow = new ConeGeometry(0.28, 0.6, 4).rotateX(Math.PI).translate(0, 0.8, 0);
  const mesh = new Mesh(mergeGeometries([ring, arrow]), shaded(markerVertex, paintedFragment));
  mesh.visible = false;
  return mesh;
}
