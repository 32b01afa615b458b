// The map is support/games/valley.
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { folderChunkCache, memoryChunkCache, type GameClient } from '@throng/client/node';
import { join, newTicket, relayed } from '../support/players.js';
import { seeded } from '../support/random.js';
import { administer } from '../support/server.js';

/** Three on each side of the spawn point's. */
const CHUNKS_IN_VIEW = 49;

const server = inject('valley');

async function loaded(game: GameClient): Promise<GameClient> {
  await expect.poll(() => game.map.ready && game.map.pending === 0).toBe(true);
  return game;
}

/** Its one correction is the teleport. */
async function enterAt(x: number, z: number, options = {}): Promise<GameClient> {
  const ticket = await newTicket(server.api);
  const game = await join(ticket, options);
  await administer(server, `/characters/${ticket.characterId}/teleport`, { x, z });
  await expect.poll(() => game.self.latest).toMatchObject({ x, z });
  return loaded(game);
}

/** Runs until the server has the character past a goal. Gives each pose that the server sent. */
async function run(game: GameClient, x: number, z: number, done: (pose) => boolean) {
  const poses = [];
  game.steer({ x, z, run: true });
  await expect
    .poll(() => poses.push(game.self.latest) && done(game.self.latest), { interval: 10 })
    .toBe(true);
  game.steer({ x: 0, z: 0 });
  return poses;
}

/** Waits until the server has the character where the client does. */
async function atRest(game: GameClient) {
  const gap = () => {
    game.update();
    const { pose, latest } = game.self;
    return latest.gait === 'idle'
      ? Math.hypot(...['x', 'y', 'z'].map((axis) => pose[axis] - latest[axis]))
      : 1;
  };
  await expect.poll(gap).toBeLessThan(0.001);
  return game.self.latest;
}

test('running and jumping over hills, among props and across chunks needs no correction', async () => {
  const game = await enterAt(-62, 60);
  const random = seeded(3);
  const heights = new Set<number>();
  for (let turn = 0; turn < 12; turn++) {
    game.steer({ x: -random(), z: 1.5 * random() - 0.3, run: true });
    if (turn % 3 === 0) game.jump();
    const untilMs = game.zoneTimeMs + 300;
    await expect
      .poll(() => heights.add(game.self.latest.y) && game.zoneTimeMs)
      .toBeGreaterThan(untilMs);
  }
  game.steer({ x: 0, z: 0 });
  const { x, y, z } = await atRest(game);
  expect([x < -64, z > 64, heights.size > 5]).toEqual([true, true, true]);
  expect(game.map.floorAt(x, z, y + 0.5)).toBe(y);
  expect(game.stats.corrections).toBe(1);
});

test('one goes over the bridge and one under it, and neither is corrected', async () => {
  const [over, under] = await Promise.all([enterAt(-11, 10), enterAt(0, 5)]);
  const [above, below] = await Promise.all([
    run(over, 1, 0, ({ x }) => x > 0),
    run(under, 0, 1, ({ z }) => z > 13),
  ]);
  expect(Math.max(...above.map(({ y }) => y))).toBeGreaterThan(22);
  expect(new Set(below.map(({ y }) => y))).toEqual(new Set([20]));
  await run(over, 1, 0, ({ x }) => x > 10.5);
  await Promise.all([atRest(over), atRest(under)]);
  expect([over.stats.corrections, under.stats.corrections]).toEqual([1, 1]);
  expect([over.map.floorAt(0, 10), over.map.floorAt(0, 10, 22)]).toEqual([23, 20]);
});

test('deep water is swum', async () => {
  const game = await enterAt(12, -12);
  const poses = await run(game, 1, 0, ({ gait }) => gait === 'swim');
  expect(poses.at(-1).y).toBeCloseTo(game.map.waterAt(22, -12) - (2 / 3) * game.rules.height);
  expect(game.stats.corrections).toBe(1);
});

test('moveTo finds the ramp up to the deck', async () => {
  const game = await enterAt(5, 5, { udp: false });
  expect(await game.moveTo({ x: 2, y: 23, z: 10 }, { run: true })).toBe('arrived');
  expect(await atRest(game)).toMatchObject({
    x: expect.closeTo(2, 0),
    y: 23,
    z: expect.closeTo(10, 0),
  });
  expect(game.stats.corrections).toBe(1);
});

test('a gate that an operator closes blocks the way until it is opened', async () => {
  const game = await enterAt(-16, -2);
  const path = '/realms/main/objects/turnstile';
  const box = { kind: 'gate', x: -16, y: 20, z: 0, width: 6, height: 3, depth: 0.5, open: true };
  const seen: unknown[] = [];
  game.on('objectChanged', ({ name, open }) => name === 'turnstile' && seen.push(open));
  game.on('objectRemoved', ({ name }) => name === 'turnstile' && seen.push('removed'));
  await administer(server, path, box, 'PUT');
  await administer(server, `${path}/open`, { open: false });
  await expect.poll(() => seen.at(-1)).toBe(false);

  await run(game, 0, 1, ({ z, gait }) => z > -1 && gait === 'idle');
  expect((await atRest(game)).z).toBeCloseTo(-0.25 - game.rules.radius, 0.7);

  await administer(server, `${path}/open`, { open: true });
  await expect.poll(() => seen.at(-1)).toBe(true);
  await run(game, 0, 1, ({ z }) => z > 1);
  await administer(server, path, undefined, 'DELETE');
  await expect.poll(() => seen.at(-1)).toBe('removed');
  expect(game.stats.corrections).toBe(1);
});

test('a second visit downloads nothing, and a third only what was damaged', async () => {
  const folder = await mkdtemp(joinPath(tmpdir(), 'throng-chunks-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const visit = async () => {
    const cache = folderChunkCache(folder);
    const writes: Promise<void>[] = [];
    const put = async (hash, packed) => void writes.push(cache.put(hash, packed));
    const game = await join(await newTicket(server.api), { chunkCache: { ...cache, put } });
    await expect.poll(() => game.map.chunks.size).toBe(CHUNKS_IN_VIEW);
    await (await loaded(game)).leave();
    await Promise.all(writes);
    return [game.stats.chunksDownloaded, game.stats.chunksFromCache];
  };

  const [count, cached] = await visit();
  expect(cached).toBe(0);
  expect(await visit()).toEqual([0, count]);
  await writeFile(joinPath(folder, (await readdir(folder))[0]), 'torn');
  expect(await visit()).toEqual([1, count - 1]);
});

test('a connection that is cut while chunks arrive resumes, and gets the rest', async () => {
  const { ticket, cut } = await relayed(await newTicket(server.api));
  const game = await join(ticket, { chunkCache: memoryChunkCache() });
  const states: string[] = [];
  game.on('state', (state) => states.push(state));
  game.on('chunkAdded', () => game.map.chunks.size === 1 && cut());
  await expect.poll(() => states).toEqual(['resuming', 'playing']);
  await expect.poll(() => game.map.chunks.size).toBe(CHUNKS_IN_VIEW);
  await loaded(game);
  expect(game.stats.chunksDownloaded + game.stats.chunksFromCache).toBe(game.map.chunks.size);
});
