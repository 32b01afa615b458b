import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { memoryChunkCache } from '../src/chunks/chunk-cache.js';
import { folderChunkCache } from '../src/node/folder-chunk-cache.js';
import { MalformedError } from '../src/wire/bytes.js';
import { decompress } from '../src/wire/lz4.js';
import { chunk, deliver, enterTerrain, gateAt, KEEP_ALL, MAP } from './support/chunks.js';
import { mesh, offer, requested, send } from './support/chunks.js';
import { Rig } from './support/rig.js';

const [home, east] = [chunk(0, 0), chunk(1, 0)];

describe('streaming', () => {
  test('the character waits for its chunk, and again at the edge of one that is missing', async () => {
    const rig = enterTerrain();
    const { atlas, avatar } = rig.world;
    avatar.steer({ x: 1, z: 0, run: true });
    offer(rig, home, east, chunk(9, 9)); // The last is out of range, so it may never come.
    await rig.settle(500);
    expect(requested(rig)).toEqual(['0,0', '1,0', '9,9']);
    expect([atlas.ready, atlas.pending, avatar.pose.x]).toEqual([false, 2, 8]);
    expect(rig.stream.take('move').flatMap((sent) => sent.steps)).toEqual([]);

    send(rig, home);
    rig.run(1900);
    expect([atlas.ready, atlas.pending, avatar.pose.x]).toEqual([true, 1, 15.968]);
    send(rig, east);
    rig.run(200);
    expect(avatar.pose.x).toBeGreaterThan(16.5);
  });

  test('a second visit asks only for what is damaged in the cache', async () => {
    const cache = memoryChunkCache();
    deliver(enterTerrain(cache), home, east);
    // It still unpacks, to other heights.
    await cache.put(east.hash.toString('hex'), chunk(1, 0, { height: () => 1 }).packed);

    const rig = enterTerrain(cache);
    offer(rig, home, east);
    await rig.settle();
    expect([requested(rig), rig.world.atlas.ready]).toEqual([['1,0'], true]);
    send(rig, east);
    expect(await cache.get(east.hash.toString('hex'))).toEqual(east.packed);
  });

  test('another map gets none of the chunks and objects of the last, from a cache that they share', async () => {
    const cache = memoryChunkCache();
    await cache.put(east.hash.toString('hex'), east.packed);
    const rig = enterTerrain(cache);
    deliver(rig, { ...home, objects: [gateAt(9000)] });
    offer(rig, east); // The cache answers only after the arrival.
    rig.events.length = 0;

    rig.stream.listener.closed();
    rig.enter({ map: MAP });
    const cellar = chunk(0, 0, { height: () => -5000 });
    offer(rig, cellar);
    await rig.settle();
    expect([requested(rig), rig.events]).toEqual([['0,0'], ['chunkRemoved', 'objectRemoved']]);
    send(rig, cellar);
    expect(rig.world.atlas.floorAt(1, 1)).toBe(-5);
  });

  test.each([
    ['throws', () => JSON.parse('')],
    ['rejects', () => Promise.reject(new Error('full'))],
    ['never answers', () => new Promise(() => undefined)],
  ])('a cache that %s is done without', async (_, fail) => {
    const rig = enterTerrain({ get: fail, put: fail }, { linkTimeoutMs: 60_000 });
    offer(rig, home);
    await rig.settle(5200);
    expect(requested(rig)).toEqual(['0,0']);
    send(rig, home);
    expect(rig.world.atlas.ready).toBe(true);
  });

  test('a stall is not blamed on the cache', async () => {
    const cache = memoryChunkCache();
    deliver(enterTerrain(cache), home);
    const rig = enterTerrain(cache, { linkTimeoutMs: 60_000 });
    offer(rig, home);
    rig.run(50);
    rig.nowMs += 20_000;
    rig.run(50);
    await rig.settle();
    expect([requested(rig), rig.world.atlas.ready]).toEqual([[], true]);
  });

  test('a request names at most 64 chunks', async () => {
    const rig = enterTerrain();
    offer(
      rig,
      ...Array.from({ length: 100 }, (_, at) => ({ ...home, x: at % 10, z: Math.floor(at / 10) })),
    );
    await rig.settle(100);
    expect(rig.stream.take('chunkRequest').map(({ chunks }) => chunks.length)).toEqual([64, 36]);
  });

  test('what leaves the kept rectangle is forgotten, even on its way', async () => {
    const rig = enterTerrain();
    deliver(rig, { ...east, objects: [gateAt(20_000)] });
    offer(rig, chunk(2, 0));
    rig.receive('chunkOffers', { ...KEEP_ALL, keepMaxX: 0 });
    send(rig, chunk(2, 0));
    await rig.settle();
    expect(rig.events).toEqual(['objectChanged', 'chunkAdded', 'chunkRemoved', 'objectRemoved']);
    expect([rig.world.atlas.chunks.size, requested(rig)]).toEqual([0, []]);
  });

  test('after a resume, whole chunks are kept and a half one is asked for again', async () => {
    const rig = enterTerrain();
    deliver(rig, home);
    offer(rig, east);
    await rig.settle();
    send(rig, east, 100);
    rig.stream.listener.closed();
    rig.enter({ resumed: true, map: MAP, own: rig.world.avatar.body });
    offer(rig, home, east);
    await rig.settle();
    expect(requested(rig)).toEqual(['1,0']);
    send(rig, east);
    expect(rig.events).toEqual(['chunkAdded', 'chunkAdded']);
  });

  const part = { x: 0, z: 0, size: 9, data: new Uint8Array(5) };
  const holed = chunk(0, 0, { mesh: { ...mesh(Array(9).fill(0)), indices: [0, 1, 3] } });
  test.each([
    ['is not the one that was offered', (rig) => send(rig, chunk(0, 0, { water: 1 }))],
    ['does not follow', (rig) => rig.receive('chunkPart', { ...part, offset: 5 })],
    ['claims a size', (rig) => rig.receive('chunkPart', { ...part, size: 2 ** 31 })],
    ['lacks a vertex', (rig) => deliver(rig, holed)],
  ])('a chunk that %s ends the game', (cause, misbehave) => {
    const rig = enterTerrain();
    offer(rig, home);
    misbehave(rig);
    expect(rig.error).toMatchObject({
      code: 'BAD_RESPONSE',
      message: expect.stringContaining(cause),
    });
  });
});

describe('objects', () => {
  test('one that is in two chunks is told once, and blocks only while it is closed', () => {
    const rig = enterTerrain();
    const both = (gate) => [home, east].map((one) => ({ ...one, objects: [gate] }));
    deliver(rig, ...both(gateAt(15_000)));
    rig.world.avatar.steer({ x: 1, z: 0, run: true });
    rig.run(1600);
    expect(rig.world.avatar.pose.x).toBeCloseTo(14.7, 1);

    for (const again of both(gateAt(15_000, true))) offer(rig, again);
    rig.run(400);
    expect(rig.world.avatar.pose.x).toBeGreaterThan(16);
    expect(rig.world.atlas.objects.get('gate')).toMatchObject({ x: 15, width: 9, open: true });
    expect(rig.events.filter((event) => event.startsWith('object'))).toEqual(
      Array(2).fill('objectChanged'),
    );
  });

  test('on a bare map they need no download, and a resume forgets them', async () => {
    const rig = Rig.entered();
    offer(rig, { x: 0, z: 0, objects: [gateAt(1000)] });
    rig.world.avatar.steer({ x: 1, z: 0 });
    await rig.settle(1000);
    expect(rig.world.avatar.pose.x).toBeCloseTo(0.7, 1);
    expect(requested(rig)).toEqual([]);
    rig.stream.listener.closed();
    rig.enter({ resumed: true });
    expect(rig.world.atlas.objects.size).toBe(0);
  });
});

describe('LZ4', () => {
  test('a match may overlap what it writes', () => {
    expect([...decompress(Uint8Array.of(0x21, 7, 8, 2, 0, 0x10, 9), 8)]).toEqual([
      7, 8, 7, 8, 7, 8, 7, 9,
    ]);
  });

  test.each([
    ['is empty', []],
    ['gives too little', [0x10, 1]],
    ['gives too much', [0x1f, 1, 1, 0, 255, 255, 0, 0]],
    ['has an offset of zero', [0x13, 1, 0, 0, 0]],
    ['reaches before its start', [0x13, 1, 2, 0, 0]],
    ['ends inside its literals', [0x80, 1]],
  ])('a block that %s is refused', (_, block) => {
    expect(() => decompress(Uint8Array.from(block), 8)).toThrow(MalformedError);
  });
});

describe('caches', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((digit) => digit.repeat(32));
  const held = (cache) =>
    Promise.all([a, b, c].map(async (hash) => (await cache.get(hash))?.length));
  async function newFolder() {
    const folder = await mkdtemp(join(tmpdir(), 'throng-chunks-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    return folder;
  }

  test.each([
    ['memory', async (options) => memoryChunkCache(options)],
    ['a folder', async (options) => folderChunkCache(join(await newFolder(), 'new'), options)],
  ])('%s drops what was used longest ago', async (_, open) => {
    const cache = await open({ maxBytes: 25 });
    await cache.put(a, new Uint8Array(10));
    await cache.put(b, new Uint8Array(11));
    await cache.get(a);
    await cache.put(c, new Uint8Array(12));
    await cache.put(b, new Uint8Array(26));
    expect(await held(cache)).toEqual([10, undefined, 12]);
  });

  test('a folder counts what an earlier run left, and leaves other files alone', async () => {
    const folder = await newFolder();
    await writeFile(join(folder, 'notes.txt'), 'x'.repeat(100));
    await folderChunkCache(folder).put(a, new Uint8Array(10));
    const cache = folderChunkCache(folder, { maxBytes: 15 });
    await cache.put(b, new Uint8Array(10));
    expect((await readdir(folder)).sort()).toEqual([`${b}.chunk1`, 'notes.txt']);
    await expect(cache.get('../notes')).rejects.toThrow("is no chunk's hash");
  });
});
