import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { BrowserContext, Page } from 'playwright-core';
import { build } from 'vite';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from '../../../../web/play/test/support/chromium.js';
import { ODD, PAK, startStudio } from '../support/files.js';
import { ROOT } from '../support/server.js';

declare const Throng: typeof import('@throng/client');
declare const window: { doneBytes?: number };

const studio = await startStudio();
const [{ output }] = [
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: join(ROOT, 'sdk/typescript/dist/index.js'), name: 'Throng', formats: ['iife'] },
    },
  }),
].flat() as { output: { code?: string }[] }[];

// Under any name but localhost, a page on plain HTTP is no secure context.
const browser = await launchChromium(
  '--host-resolver-rules=MAP game.test 127.0.0.1',
  '--no-proxy-server',
);
const site = createServer((_, response) => response.end('A game'));
await once(site.listen(0, '127.0.0.1'), 'listening');
afterAll(() => browser.close().then(() => void site.close()));

let profile: BrowserContext;
beforeEach(async () => {
  profile = await browser.newContext();
  profile.setDefaultTimeout(60_000);
  return () => profile.close();
});

async function visit(): Promise<Page> {
  const page = await profile.newPage();
  await page.goto(`http://game.test:${(site.address() as AddressInfo).port}/`);
  await page.addScriptTag({ content: output[0].code });
  return page;
}

/** Gives the result, or the error's code. */
function sync(page: Page, ...servers: { url: string }[]) {
  return page.evaluate(
    async (urls) => {
      const files = await Throng.BrowserFiles.open();
      const onProgress = ({ doneBytes }) => (window.doneBytes = doneBytes);
      return files.sync(urls, { onProgress }).catch((error) => error.code ?? String(error));
    },
    servers.map(({ url }) => url),
  );
}

async function read(page: Page, path: string): Promise<Buffer | undefined> {
  const dataUrl = await page.evaluate(async (path) => {
    const blob = await (await Throng.BrowserFiles.open()).read(path);
    if (!blob) return undefined;
    const reader = new FileReader();
    reader.readAsDataURL(blob);
    return new Promise<string>((resolve) => (reader.onload = () => resolve(String(reader.result))));
  }, path);
  return dataUrl === undefined ? undefined : Buffer.from(dataUrl.split(',')[1], 'base64');
}

const hash = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');
const expectPak = async (page: Page) => expect(hash(await read(page, 'world.pak'))).toBe(hash(PAK));
const arrived = (page: Page, bytes: number) =>
  page.waitForFunction((bytes) => window.doneBytes === bytes, bytes, { polling: 10 });

test('a page on plain HTTP keeps files from another origin, and updates them', async () => {
  await studio.publish('world.pak', PAK);
  for (const path of [ODD, 'old']) await studio.publish(path);
  const first = await visit();
  expect(await first.evaluate(() => [typeof crypto.subtle, typeof caches])).toEqual([
    'undefined',
    'undefined',
  ]);
  expect((await sync(first, studio)).fetched).toEqual([ODD, 'old', 'world.pak']);
  await first.close();
  await studio.publish(ODD, 'winter');
  await studio.withdraw('old');

  const later = await visit();
  expect(await sync(later, studio)).toEqual({
    paths: [ODD, 'world.pak'],
    fetched: [ODD],
    removed: ['old'],
  });
  expect(String(await read(later, ODD))).toBe('winter');
  expect(await read(later, 'old')).toBeUndefined();
  await expectPak(later);
});

test('a cut is resumed at once, and a closed tab from its last saved piece', async () => {
  await studio.publish('world.pak', PAK);
  const [near, far, first] = [await studio.proxy(), await studio.proxy(), await visit()];
  near.onFile = (reply) => {
    if (reply.status === 206) return first.close();
    Object.assign(reply, { cutAfter: 2_000_000, beforeCut: () => arrived(first, 2_000_000) });
  };
  await expect(sync(first, near)).rejects.toThrow('closed');
  expect(near.requests).toEqual(['world.pak', 'world.pak bytes=2000000-']);

  const later = await visit();
  expect(await read(later, 'world.pak')).toBeUndefined();
  await sync(later, far);
  expect(Number(/bytes=(\d+)-/.exec(far.requests.join())?.[1])).toBeGreaterThanOrEqual(2 ** 20);
  expect(far.requests).toHaveLength(1);
  await expectPak(later);
});

test('corrupt bytes never replace the old file, and the next server is tried', async () => {
  const [near, page] = [await studio.proxy(), await visit()];
  await studio.publish('world.pak', 'old');
  await sync(page, near);
  await studio.publish('world.pak', PAK);
  near.onFile = ({ body }) => (body[400_000] ^= 1);

  expect(await sync(page, near)).toBe('CORRUPT_FILE');
  expect(String(await read(page, 'world.pak'))).toBe('old');
  await sync(page, near, studio);
  await expectPak(page);
});

test('a tab finishes a file whose pieces another tab has used and removed', async () => {
  await studio.publish('world.pak', PAK);
  const [near, slow, quick] = [await studio.proxy(), await visit(), await visit()];
  near.onFile = (reply) => {
    const beforeCut = () => arrived(slow, 2_000_000).then(() => sync(quick, studio));
    if (reply.status === 200) Object.assign(reply, { cutAfter: 2_000_000, beforeCut });
  };

  expect((await sync(slow, near)).fetched).toEqual(['world.pak']);
  expect(near.requests).toEqual(['world.pak', 'world.pak bytes=2000000-']);
  await expectPak(slow);
  await expectPak(quick);
});

test('the chunk cache too lasts between visits on plain HTTP, within its bound', async () => {
  const first = await visit();
  await first.evaluate(async () => {
    const cache = Throng.browserChunkCache({ maxBytes: 25 });
    await cache.put('a', new Uint8Array(10));
    await cache.put('b', new Uint8Array(11));
    await cache.get('a');
    await cache.put('c', new Uint8Array(12));
  });
  const sizes = async (maxBytes: number) =>
    (await visit()).evaluate(async (maxBytes) => {
      const cache = Throng.browserChunkCache({ maxBytes });
      return Promise.all(['a', 'b', 'c'].map(async (hash) => (await cache.get(hash))?.length ?? 0));
    }, maxBytes);

  expect(await sizes(25)).toEqual([10, 0, 12]);
  expect(await sizes(11)).toEqual([10, 0, 0]);
});
