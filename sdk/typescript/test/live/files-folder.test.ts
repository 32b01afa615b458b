import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, inject, test, vi } from 'vitest';
import { AuthClient, syncFolder, type SyncOptions, type SyncProgress } from '@throng/client/node';
import { ODD, PAK, startStudio, write, type Proxy } from '../support/files.js';

const { publish, withdraw, proxy } = await startStudio();
let home: string, folder: string, near: Proxy, far: Proxy;
let progress: SyncProgress[];

beforeEach(async () => {
  home = await fs.mkdtemp(join(tmpdir(), 'throng-player-'));
  folder = join(home, 'My Games');
  [near, far, progress] = [await proxy(), await proxy(), []];
  return () => fs.rm(home, { recursive: true });
});

function sync(servers = [near], options?: SyncOptions) {
  const urls = servers.map(({ url }) => url);
  return syncFolder(urls, folder, { onProgress: (now) => progress.push(now), ...options });
}

const at = (path: string) => join(folder, path);
const text = (path: string) => fs.readFile(at(path), 'utf8');
const drafts = () => fs.readdir(at('.throng-files/drafts'));
const visible = async () =>
  (await fs.readdir(folder, { recursive: true })).filter((path) => path[0] !== '.').sort();
const arrived = (bytes: number) =>
  vi.waitUntil(() => progress.at(-1)?.doneBytes === bytes, { timeout: 60_000, interval: 5 });

test('`throng dev` sends clients to itself', async () => {
  const { api } = inject('server');
  const servers = await new AuthClient(api).fileServers('anywhere');

  expect(servers).toEqual([`${api}/files`]);
  expect((await syncFolder(servers, folder)).fetched).not.toEqual([]);
});

describe('the folder', () => {
  test('gets everything once, and then only what changed', async () => {
    await Promise.all([publish('world.pak', PAK), publish(ODD, 'summer'), publish('empty', '')]);
    const paths = [ODD, 'empty', 'world.pak'];
    const totals = { totalBytes: PAK.length + 6, totalFiles: 3 };

    expect(await sync()).toEqual({ paths, fetched: paths, removed: [] });
    expect(PAK.equals(await fs.readFile(at('world.pak')))).toBe(true);
    expect(progress[0]).toEqual({ ...totals, doneBytes: 0, doneFiles: 0 });
    expect(progress.at(-1)).toEqual({ ...totals, doneBytes: totals.totalBytes, doneFiles: 3 });

    await publish(ODD, 'winter');
    expect(await sync([far])).toEqual({ paths, fetched: [ODD], removed: [] });
    expect(far.requests).toEqual([ODD]);
    expect(await text(ODD)).toBe('winter');
  });

  test('has a damaged or deleted file repaired', async () => {
    for (const path of ['damaged', 'deleted', 'touched']) await publish(path);
    await sync();
    await write(at('damaged'), 'DAMAGED');
    await fs.rm(at('deleted'));
    for (const path of ['damaged', 'touched']) await fs.utimes(at(path), 1, 1);

    expect((await sync()).fetched).toEqual(['damaged', 'deleted']);
    expect(await text('damaged')).toBe('damaged');
  });

  test('loses only what a sync put there and nobody has changed', async () => {
    const dropped = ['old/deep/a', 'mixed/b', 'edited', 'installed'];
    for (const path of dropped) await publish(path);
    await write(at('installed'), 'installed');
    await write(at('mixed/save.dat'), 'level 60');
    expect((await sync()).fetched).toEqual(['edited', 'mixed/b', 'old/deep/a']);
    await write(at('edited'), "the player's own");
    for (const path of dropped) await withdraw(path);

    expect((await sync()).removed).toEqual(['mixed/b', 'old/deep/a']);
    expect(await visible()).toEqual(['edited', 'installed', 'mixed', 'mixed/save.dat']);
  });

  test("lets a file and a folder take each other's name", async () => {
    for (const path of ['a', 'b/c']) await publish(path);
    await sync();
    for (const path of ['a', 'b']) await withdraw(path);
    for (const path of ['a/c', 'b']) await publish(path);

    await sync();
    expect(await visible()).toEqual(['a', 'a/c', 'b']);
  });

  test('keeps what a filter leaves out', async () => {
    for (const path of ['a', 'b', 'c']) await publish(path);
    for (const wanted of ['a', 'b']) await sync([near], { only: (path) => path === wanted });

    expect(await visible()).toEqual(['a', 'b']);
  });

  test('has a ledger that may be torn, and cannot point outside', async () => {
    await publish('a');
    await sync();
    await write(join(home, 'a'), 'a');
    const forged = (await text('.throng-files/ledger')).split('\n')[1].replace('"a"', '"../a"');
    await fs.appendFile(at('.throng-files/ledger'), `${forged}\n{"path":"to`);
    await withdraw('a');

    expect((await sync()).removed).toEqual(['a']);
    expect(await text('../a')).toBe('a');

    await write(at('.throng-files/ledger'), '{"version":2}\n');
    await expect(sync()).rejects.toThrow('newer client');
  });

  test('is not left through a link or a manifest', async () => {
    await publish('models/tree');
    await fs.mkdir(folder);
    await fs.symlink(home, at('models'));
    await expect(sync()).rejects.toThrow('is a link');

    near.onManifest = (reply) =>
      (reply.body = Buffer.from(`${reply.body}`.replace('models', '..')));
    await expect(sync()).rejects.toMatchObject({ code: 'BAD_MANIFEST' });
    expect(await fs.readdir(home)).toEqual(['My Games']);
  });

  test('is held by one sync at a time, but not by one that died', async () => {
    const inUse = { code: 'FOLDER_IN_USE' };
    let second: unknown;
    near.onManifest = async () => (second = await sync([far]).catch((error) => error));
    await sync();
    expect(second).toMatchObject(inUse);

    await write(at('.throng-files/pid'), String(process.ppid));
    await expect(sync([far])).rejects.toMatchObject(inUse);
    await write(at('.throng-files/pid'), String(spawnSync('true').pid));
    expect((await sync([far])).paths).toEqual([]);
  });
});

describe('a download', () => {
  beforeEach(() => publish('world.pak', PAK));

  async function expectSyncs(...servers: Proxy[]) {
    expect((await sync(servers)).fetched).toEqual(['world.pak']);
    expect(PAK.equals(await fs.readFile(at('world.pak')))).toBe(true);
    expect(await drafts()).toEqual([]);
  }

  function failAfterTheFirstPart(server: Proxy) {
    server.onFile = (reply) => {
      if (server.requests.length > 1) reply.status = 502;
      else Object.assign(reply, { cutAfter: 123_456, beforeCut: () => arrived(123_456) });
    };
  }

  test('fetches no byte twice on a link that keeps breaking', async () => {
    near.onFile = (reply) => {
      reply.cutAfter = 500_000;
      reply.beforeCut = () => arrived(500_000 * near.requests.length);
    };

    await expectSyncs(near);
    const ranges = [1, 2, 3, 4].map((part) => `world.pak bytes=${part * 500_000}-`);
    expect(near.requests).toEqual(['world.pak', ...ranges]);
  });

  test('that was stopped is out of sight until a later sync resumes it', async () => {
    const stop = new AbortController();
    const beforeCut = () => arrived(123_456).then(() => stop.abort('stopped'));
    near.onFile = (reply) => Object.assign(reply, { cutAfter: 123_456, beforeCut });
    await expect(sync([near], { signal: stop.signal })).rejects.toBe('stopped');
    expect(await visible()).toEqual([]);

    await expectSyncs(far);
    expect(far.requests).toEqual(['world.pak bytes=123456-']);
  });

  test('of an older version is thrown away', async () => {
    await publish('world.pak', Buffer.alloc(PAK.length));
    failAfterTheFirstPart(near);
    await expect(sync()).rejects.toMatchObject({ code: 'BAD_RESPONSE' });
    await publish('world.pak', PAK);

    await expectSyncs(far);
    expect(far.requests).toEqual(['world.pak']);
  });

  test('goes on at the next server, even one that ignores ranges', async () => {
    failAfterTheFirstPart(near);
    far.dropsRanges = true;

    await expectSyncs(near, far);
    expect(far.requests).toEqual(['world.pak bytes=123456-']);
  });

  test('skips a server that does not answer', async () => {
    near.onManifest = (reply) => (reply.cutAfter = 1);

    await expect(sync([near])).rejects.toMatchObject({ code: 'UNREACHABLE' });
    await expect(sync([])).rejects.toMatchObject({ code: 'NO_FILE_SERVER' });
    await expectSyncs(near, far);
    expect(near.requests).toEqual([]);
  });

  test('that is corrupt never replaces the old file, and the next server is tried', async () => {
    await publish('world.pak', 'old');
    await sync();
    await publish('world.pak', PAK);
    near.onFile = ({ body }) => (body[400_000] ^= 1);

    await expect(sync()).rejects.toMatchObject({ code: 'CORRUPT_FILE' });
    expect(await text('world.pak')).toBe('old');
    await expectSyncs(near, far);
  });

  test("does not blame a good server for another's bytes", async () => {
    near.onFile = (reply) => {
      reply.body[0] ^= 1;
      if (reply.status === 206) reply.status = 502;
      else Object.assign(reply, { cutAfter: 1000, beforeCut: () => arrived(1000) });
    };

    await expectSyncs(near, far);
    expect(far.requests).toEqual(['world.pak bytes=1000-', 'world.pak']);
  });

  test('stops at the size in the manifest', async () => {
    await publish('world.pak', 'short');
    near.onFile = (reply) => (reply.body = PAK);

    await expect(sync()).rejects.toMatchObject({ code: 'CORRUPT_FILE' });
    expect(progress.filter(({ doneBytes }) => doneBytes > 5)).toEqual([]);
  });

  test('waits for a busy server', async () => {
    near.onFile = (reply) => near.requests.length === 1 && (reply.status = 429);

    await expectSyncs(near);
    expect(near.requests).toHaveLength(2);
  });

  test('follows an update that comes in mid-sync', async () => {
    await publish('world.pak', 'the version that the first manifest lists');
    near.onManifest = () => publish('world.pak', PAK);

    await expectSyncs(near);
  });
});
