// Small chunks, and the messages that a server would send for them.
import { createHash } from 'node:crypto';
import { create, toBinary } from '@bufbuild/protobuf';
import { ChunkDataSchema } from '#messages';
import { AT_ORIGIN, bareMap, Rig } from './rig.js';

export const MAP = {
  ...bareMap(500_000),
  bare: false,
  viewDistance: 50_000,
  biomes: [
    { name: 'red', colour: 0xff0000 },
    { name: 'blue', colour: 0x0000ff },
  ],
  propKinds: ['oak'],
};
export const KEEP_ALL = { keepMinX: -9, keepMinZ: -9, keepMaxX: 9, keepMaxZ: 9 };

const differences = (values: number[], stride = 1) =>
  values.map((value, at) => value - (values[at - stride] ?? 0));

/** Takes X, Y and Z of each corner of each triangle. */
export function mesh(corners: number[]) {
  const indices = Array.from({ length: corners.length / 3 }, (_, at) => at);
  const colours = Array(indices.length / 3).fill(0x102030);
  return { vertices: differences(corners, 3), indices, colours };
}

/** A closed object: an upright sheet across the X axis. */
export function gateAt(x: number, open = false) {
  const sheet = mesh([x, -1000, -30_000, x, -1000, 30_000, x, 30_000, 0]);
  return { name: 'gate', kind: 'gate', x, width: 9000, open, mesh: open ? undefined : sheet };
}

/** A chunk of terrain with lines every two metres. It is red where X is negative, else blue. */
export function chunk(x: number, z: number, { height = () => 0, ...rest } = {}) {
  const [xs, zs] = [x, z].map((n) =>
    Array.from({ length: 11 }, (_, i) => 16_000 * n + 2000 * (i - 1)),
  );
  const terrain = {
    xs: differences(xs),
    zs: differences(zs),
    heights: differences(zs.flatMap((atZ) => xs.map((atX) => height(atX, atZ)))),
    biomes: Uint8Array.from(zs.flatMap(() => xs.map((atX) => Number(atX >= 0)))),
  };
  const packed = pack(
    toBinary(ChunkDataSchema, create(ChunkDataSchema, { x, z, terrain, ...rest })),
  );
  const hash = createHash('sha256').update(packed).digest().subarray(0, 16);
  return { x, z, packed, hash };
}

/** As one run of LZ4 literals. The vectors have blocks that are really compressed. */
function pack(message: Uint8Array): Uint8Array {
  const more = message.length - 15;
  const size = new Uint8Array(Uint32Array.of(message.length).buffer);
  return Uint8Array.from([
    ...size,
    0xf0,
    ...Array(Math.floor(more / 255)).fill(255),
    more % 255,
    ...message,
  ]);
}

export function enterTerrain(cache?, changes = {}): Rig {
  const rig = new Rig(cache);
  rig.enter({ map: MAP, own: { ...AT_ORIGIN, x: 8000, z: 8000 }, ...changes });
  return rig;
}

export function offer(rig: Rig, ...offers: object[]) {
  rig.receive('chunkOffers', { ...KEEP_ALL, offers });
}

export function send(rig: Rig, { x, z, packed }, end = packed.length) {
  for (let offset = 0; offset < end; offset += 100) {
    const data = packed.subarray(offset, offset + 100);
    rig.receive('chunkPart', { x, z, offset, size: packed.length, data });
  }
}

export function deliver(rig: Rig, ...chunks) {
  offer(rig, ...chunks);
  for (const one of chunks) send(rig, one);
}

export function requested(rig: Rig): string[] {
  return rig.stream
    .take('chunkRequest')
    .flatMap(({ chunks }) => chunks.map(({ x, z }) => `${x},${z}`));
}
