// A figure is about 1.8 m tall, stands on the origin and looks along +Z.
import {
  BoxGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  SphereGeometry,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** The order of `paints` in figure.vert. */
const PAINT = { tunic: 0, skin: 1, hair: 2, dark: 3, leather: 4 };

/** The height of a limb's joint, how it swings with the stride, and how it lifts in the air. */
type Joint = readonly [height: number, swing: number, lift: number];

const FIXED: Joint = [0, 0, 0];
const hip = (side: number): Joint => [0.68, side, 0.6 * side];
const shoulder = (side: number): Joint => [1.22, -0.9 * side, 2.4];

export function nearShape(): BufferGeometry {
  const hair = new SphereGeometry(0.265, 10, 5, 0, 2 * Math.PI, 0, 1.75).rotateX(-0.65);
  return mergeGeometries([
    part(new CylinderGeometry(0.19, 0.28, 0.7, 10).scale(1, 1, 0.78), [0, 0.95, 0], PAINT.tunic),
    part(
      new CylinderGeometry(0.25, 0.26, 0.07, 10, 1, true).scale(1, 1, 0.8),
      [0, 0.86, 0],
      PAINT.leather,
    ),
    part(new BoxGeometry(0.26, 0.3, 0.14), [0, 1.08, -0.21], PAINT.leather),
    part(new SphereGeometry(0.24, 10, 7), [0, 1.52, 0], PAINT.skin),
    part(hair, [0, 1.53, -0.005], PAINT.hair),
    ...[-1, 1].flatMap((side) => [
      part(new BoxGeometry(0.04, 0.07, 0.03), [0.085 * side, 1.52, 0.215], PAINT.dark),
      part(
        new CapsuleGeometry(0.068, 0.32, 2, 6),
        [0.28 * side, 1.06, 0],
        PAINT.tunic,
        shoulder(side),
      ),
      part(new SphereGeometry(0.068, 6, 4), [0.28 * side, 0.81, 0], PAINT.skin, shoulder(side)),
      part(
        new CylinderGeometry(0.09, 0.07, 0.6, 6, 1, true),
        [0.11 * side, 0.4, 0],
        PAINT.dark,
        hip(side),
      ),
      part(new BoxGeometry(0.15, 0.12, 0.25), [0.11 * side, 0.06, 0.04], PAINT.leather, hip(side)),
    ]),
  ]);
}

/** The same outline in a sixth of the triangles. */
export function farShape(): BufferGeometry {
  const limb = (radius: number, length: number) =>
    new CylinderGeometry(radius, radius, length, 3, 1, true);
  const hair = new SphereGeometry(0.29, 5, 2, 0, 2 * Math.PI, 0, 1.75).rotateX(-0.65);
  return mergeGeometries([
    part(
      new CylinderGeometry(0.18, 0.29, 0.74, 6, 1, true).scale(1, 1, 0.8),
      [0, 0.97, 0],
      PAINT.tunic,
    ),
    part(new SphereGeometry(0.25, 5, 3), [0, 1.5, 0], PAINT.skin),
    part(hair, [0, 1.53, 0], PAINT.hair),
    ...[-1, 1].flatMap((side) => [
      part(limb(0.085, 0.52), [0.28 * side, 1.02, 0], PAINT.tunic, shoulder(side)),
      part(limb(0.1, 0.68), [0.11 * side, 0.34, 0], PAINT.dark, hip(side)),
    ]),
  ]);
}

function part(
  shape: BufferGeometry,
  centre: [number, number, number],
  paint: number,
  joint = FIXED,
): BufferGeometry {
  const { count } = shape.getAttribute('position');
  const values = Array.from({ length: count }, () => [...joint, paint]).flat();
  return shape
    .translate(...centre)
    .deleteAttribute('uv')
    .setAttribute('part', new Float32BufferAttribute(values, 4));
}
