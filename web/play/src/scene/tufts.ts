import type { Chunk, GameMap, Point } from '@throng/client';
import { BufferGeometry, DoubleSide, InstancedBufferAttribute, MathUtils } from 'three';
import { Triangle, Vector3, type Mesh } from 'three';
import { instanced, ORDER, shadedMesh } from './meshes.js';
import paintedFragment from './shaders/painted.frag?raw';
import tuftVertex from './shaders/tuft.vert?raw';

const RANGE_METRES = 26;
/** They are sown this much farther, and again when the player has gone this far. */
const SLACK_METRES = 6;
const TUFTS_PER_SQUARE_METRE = 0.9;
const MAX_TUFTS = 4096;

export function tuftShape(): BufferGeometry {
  const blades = [-1, 0, 1].flatMap((lean) => [
    new Vector3(0.05 * lean - 0.025, 0, 0.03 * lean),
    new Vector3(0.05 * lean + 0.025, 0, 0.03 * lean),
    new Vector3(0.15 * lean, lean ? 0.2 : 0.3, 0.06),
  ]);
  return new BufferGeometry().setFromPoints(blades);
}

/** Grass near the player, wherever terrain is green, dry, gentle and not built on. */
export class Tufts {
  readonly mesh: Mesh;
  readonly #geometry = instanced(tuftShape());
  readonly #spots = new InstancedBufferAttribute(new Float32Array(3 * MAX_TUFTS), 3);
  readonly #paints = new InstancedBufferAttribute(new Float32Array(3 * MAX_TUFTS), 3);
  #centre: Vector3 | undefined;

  constructor(private readonly map: GameMap) {
    this.#geometry.setAttribute('spot', this.#spots).setAttribute('paint', this.#paints);
    this.#geometry.instanceCount = 0;
    this.mesh = shadedMesh(this.#geometry, tuftVertex, paintedFragment, {
      uniforms: { range: { value: RANGE_METRES } },
      side: DoubleSide,
    });
    this.mesh.renderOrder = ORDER.grass;
  }

  /** @param changed whether chunks have come or gone */
  follow(focus: Point, changed: boolean): void {
    if (!changed && this.#centre && this.#centre.distanceTo(focus) < SLACK_METRES) return;
    this.#centre = new Vector3().copy(focus);
    this.#geometry.instanceCount = 0;
    for (const chunk of this.map.chunks) this.#sow(chunk, focus);
    this.#spots.needsUpdate = this.#paints.needsUpdate = true;
  }

  #sow({ area, terrain, water = -Infinity }: Chunk, { x, z }: Point): void {
    const reach = RANGE_METRES + SLACK_METRES;
    const beyond = Math.max(area.minX - x, x - area.maxX, area.minZ - z, z - area.maxZ);
    if (!terrain || beyond > reach) return;

    const { positions, colours, indices } = terrain;
    const face = new Triangle();
    const [spot, paint] = [new Vector3(), new Vector3()];
    for (let at = 0; at < indices.length; at += 3) {
      const [a = 0, b = 0, c = 0] = indices.subarray(at, at + 3);
      face.a.fromArray(positions, 3 * a);
      if (Math.hypot(face.a.x - x, face.a.z - z) > reach) continue;
      face.b.fromArray(positions, 3 * b);
      face.c.fromArray(positions, 3 * c);
      paint.fromArray(colours, 3 * a).divideScalar(255);
      if (paint.y < 1.12 * Math.max(paint.x, paint.z) || face.getNormal(spot).y < 0.8) continue;

      // Seeded by the place, so that a tuft stays where it is when the grass is sown again.
      const dice = MathUtils.seededRandom(at + 7919 * Math.round(face.a.x + 31 * face.a.z));
      for (let left = face.getArea() * TUFTS_PER_SQUARE_METRE + dice; left >= 1; left--) {
        spot.lerpVectors(face.b, face.c, MathUtils.seededRandom());
        spot.lerp(face.a, 1 - Math.sqrt(MathUtils.seededRandom()));
        const top = this.map.floorAt(spot.x, spot.z, spot.y + 1) ?? spot.y;
        if (spot.y > water + 0.15 && top < spot.y + 0.005) this.#add(spot, paint);
      }
    }
  }

  #add(spot: Vector3, paint: Vector3): void {
    if (this.#geometry.instanceCount === MAX_TUFTS) return;
    const index = this.#geometry.instanceCount++;
    this.#spots.setXYZ(index, spot.x, spot.y, spot.z);
    this.#paints.setXYZ(index, paint.x, paint.y, paint.z);
  }
}
