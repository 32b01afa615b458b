import { BufferAttribute, BufferGeometry, Color, DoubleSide, Vector3 } from 'three';
import type { Material, Mesh, Object3D } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { DRY } from '../scene/materials.js';

/** How a material looks. Its colour is linear, as in three.js. */
export interface Paint {
  readonly colour: Color;
  readonly glows: boolean;
}

/** Merges every mesh of a model into one geometry for `MATERIALS.solid`. */
export function painted(model: Object3D, paintOf: (material: Material) => Paint): BufferGeometry {
  const [positions, paints, glows]: [number[], number[], number[]] = [[], [], []];
  const [point, colour] = [new Vector3(), new Color()];
  model.updateMatrixWorld(true);
  model.traverse((node) => {
    if (!('isMesh' in node)) return;
    const { geometry, material } = node as Mesh;
    const { index, groups } = geometry;
    const position = geometry.getAttribute('position');
    const tints = geometry.hasAttribute('color') ? geometry.getAttribute('color') : undefined;
    const whole = { start: 0, count: (index ?? position).count, materialIndex: 0 };

    for (const { start, count, materialIndex = 0 } of Array.isArray(material) ? groups : [whole]) {
      const used = [material].flat()[materialIndex];
      if (!used) continue;
      const paint = paintOf(used);
      const corners = Array.from({ length: count }, (_, at) => start + at);
      if (node.matrixWorld.determinant() < 0) corners.reverse();
      for (const at of used.side === DoubleSide ? corners.concat(corners.toReversed()) : corners) {
        const vertex = index?.getX(at) ?? at;
        point.fromBufferAttribute(position, vertex).applyMatrix4(node.matrixWorld);
        if (tints) colour.fromBufferAttribute(tints, vertex).multiply(paint.colour);
        else colour.copy(paint.colour);
        colour.convertLinearToSRGB();
        positions.push(point.x, point.y, point.z);
        paints.push(colour.r, colour.g, colour.b);
        glows.push(Number(paint.glows));
      }
    }
  });
  if (positions.length === 0) throw new Error('it has no triangles');
  if (!positions.every(Number.isFinite)) throw new Error('a vertex is missing or not a number');

  const soup = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setAttribute('paint', new BufferAttribute(new Float32Array(paints), 3))
    .setAttribute('glow', new BufferAttribute(new Float32Array(glows), 1))
    .setAttribute('depth', new BufferAttribute(new Float32Array(glows.length).fill(DRY), 1));
  return mergeVertices(soup);
}
