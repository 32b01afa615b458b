import type { Chunk, Prop, Triangles } from '@throng/client';
import { BufferAttribute, BufferGeometry, InstancedMesh, Matrix4, Mesh } from 'three';
import { PlaneGeometry, Vector3 } from 'three';
import type { Models } from '../models/models.js';
import { DRY, MATERIALS } from './materials.js';
import { LAYER, ORDER } from './meshes.js';

/** The terrain, level and water of a chunk. Their geometry is theirs alone. */
export function groundMeshes({ area, terrain, level, water }: Chunk): Mesh[] {
  const meshes: Mesh[] = [];
  if (terrain) {
    const geometry = geometryOf(terrain, water);
    geometry.setAttribute('normal', new BufferAttribute(terrain.normals, 3));
    meshes.push(ordered(new Mesh(geometry, MATERIALS.terrain), ORDER.ground));
  }
  if (level) {
    const geometry = geometryOf(level, water);
    geometry.setAttribute('glow', new BufferAttribute(new Uint8Array(level.colours.length / 3), 1));
    const mesh = new Mesh(geometry, MATERIALS.level);
    mesh.layers.enable(LAYER.castsShadow);
    meshes.push(mesh);
  }
  if (water !== undefined) {
    const sheet = new PlaneGeometry(area.maxX - area.minX, area.maxZ - area.minZ, 4, 4)
      .rotateX(-Math.PI / 2)
      .translate((area.minX + area.maxX) / 2, water, (area.minZ + area.maxZ) / 2);
    meshes.push(ordered(new Mesh(sheet, MATERIALS.water), ORDER.water));
  }
  for (const mesh of meshes) mesh.layers.enable(LAYER.onMinimap);
  return meshes;
}

/** One draw call for each kind of prop. Their geometry is shared. */
export function propMeshes(chunk: Chunk, models: Models): InstancedMesh[] {
  const byKind = new Map<string, Prop[]>();
  for (const prop of chunk.props) {
    if (!byKind.get(prop.kind)?.push(prop)) byKind.set(prop.kind, [prop]);
  }
  const [matrix, size] = [new Matrix4(), new Vector3()];
  return Array.from(byKind, ([kind, props]) => {
    const look = models.prop(kind);
    const mesh = new InstancedMesh(look.geometry, MATERIALS.props, props.length);
    props.forEach((prop, index) => {
      matrix.makeRotationY(prop.facing).scale(look.scale(prop, size));
      mesh.setMatrixAt(index, matrix.setPosition(prop.x, prop.y, prop.z));
    });
    mesh.layers.enable(LAYER.castsShadow);
    mesh.layers.enable(LAYER.onMinimap);
    return mesh;
  });
}

function geometryOf({ positions, colours, indices }: Triangles, water?: number): BufferGeometry {
  const depths = new Float32Array(positions.length / 3).map((_, vertex) =>
    water === undefined ? DRY : water - (positions[3 * vertex + 1] ?? 0),
  );
  return new BufferGeometry()
    .setIndex(new BufferAttribute(indices, 1))
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('paint', new BufferAttribute(colours, 3, true))
    .setAttribute('depth', new BufferAttribute(depths, 1));
}

function ordered(mesh: Mesh, order: number): Mesh {
  mesh.renderOrder = order;
  return mesh;
}
