import type { Point } from '@throng/client';
import { Box3, MathUtils, Vector3, type BufferGeometry, type Mesh } from 'three';
import { air, MAX_LAMPS } from './air.js';

const LANTERN = { metres: 13, above: 2.4, colour: new Vector3(0.8, 0.68, 0.52) };
/** How far the light of a small glow and of a large one reaches. */
const REACH = { least: 3, most: 12, perMetre: 14 };
/** A lamp grows dim over this distance as the next one takes its place. */
const HANDOVER_METRES = 5;

interface Glow {
  readonly middle: Vector3;
  readonly size: Vector3;
  readonly colour: Vector3;
}

const glows = new WeakMap<BufferGeometry, Glow | undefined>();

/** Lights a dungeon by a lantern over the player, and by the nearest objects that glow. */
export function lightLamps(objects: Iterable<Mesh>, focus: Point): void {
  const lamps = [...objects]
    .flatMap((mesh) => {
      if (!glows.has(mesh.geometry)) glows.set(mesh.geometry, glowOf(mesh.geometry));
      const glow = glows.get(mesh.geometry);
      return glow ? { mesh, glow, metres: mesh.position.distanceTo(focus) } : [];
    })
    .sort((a, b) => a.metres - b.metres);
  const unlitMetres = lamps[MAX_LAMPS - 1]?.metres ?? Infinity;

  const [spots, colours] = [air.lampSpots.value, air.lampColours.value];
  spots.fill(1).set([focus.x, focus.y + LANTERN.above, focus.z, LANTERN.metres]);
  LANTERN.colour.toArray(colours.fill(0));
  lamps.slice(0, MAX_LAMPS - 1).forEach(({ mesh, glow, metres }, index) => {
    const across = glow.size.clone().multiply(mesh.scale).length();
    const reach = MathUtils.clamp(REACH.perMetre * across, REACH.least, REACH.most);
    const flicker =
      1 + 0.06 * Math.sin(9 * air.seconds.value + mesh.id) * Math.sin(4 * air.seconds.value);
    const strength = flicker * Math.min((unlitMetres - metres) / HANDOVER_METRES, 1);
    spots.set([...glow.middle.clone().applyMatrix4(mesh.matrix), reach], 4 * (index + 1));
    glow.colour
      .clone()
      .multiply(glow.colour) // What a flame lights is redder than the flame.
      .multiplyScalar(1.9 * strength)
      .toArray(colours, 3 * (index + 1));
  });
}

function glowOf(model: BufferGeometry): Glow | undefined {
  const [glow, position, paint] = [
    model.getAttribute('glow'),
    model.getAttribute('position'),
    model.getAttribute('paint'),
  ];
  const [box, point, colour] = [new Box3(), new Vector3(), new Vector3()];
  let count = 0;
  for (let vertex = 0; vertex < glow.count; vertex++) {
    if (!glow.getX(vertex)) continue;
    box.expandByPoint(point.fromBufferAttribute(position, vertex));
    colour.add(point.fromBufferAttribute(paint, vertex));
    count++;
  }
  if (count === 0) return undefined;
  return {
    middle: box.getCenter(new Vector3()),
    size: box.getSize(new Vector3()),
    colour: colour.divideScalar(count),
  };
}
