import { createHash } from 'node:crypto';
import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { syncFolder } from '../src/node/sync-folder.js';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const entry = { path: 'a', size: 4, sha256: sha256('game') };
const draftName = sha256(`${entry.sha256}/a`);
const server = vi.fn<(url: string) => Response>();
let home: string, drafts: string;

beforeEach(async () => {
  home = await fs.mkdtemp(join(tmpdir(), 'throng-player-'));
  drafts = join(home, 'game/.throng-files/drafts');
  server.mockReset().mockImplementation((url) => {
    return url.endsWith('/a')
      ? new Response('game')
      : Response.json({ version: 1, files: [entry] });
  });
  vi.stubGlobal('fetch', (url: string) => Promise.resolve(server(url)));
  return () => fs.rm(home, { recursive: true });
});

const sync = () => syncFolder(['http://127.0.0.1/files'], join(home, 'game'));

test.each(['-1', '0.000001', '0', 'soon'])(
  'Retry-After: %s earns no extra tries',
  async (asked) => {
    // It relents in the end, so that a downloader that never gives up fails the test at once.
    for (let i = 0; i < 10; i++) {
      server.mockReturnValueOnce(
        new Response('', { status: 429, headers: { 'Retry-After': asked } }),
      );
    }

    await expect(sync()).rejects.toMatchObject({ code: 'BUSY' });
    expect(server).toHaveBeenCalledTimes(3);
  },
);

test('among the drafts, only drafts are deleted and no link is written through', async () => {
  await fs.mkdir(drafts, { recursive: true });
  for (const file of [join(home, 'save'), join(drafts, 'notes'), join(drafts, sha256('old'))]) {
    await fs.writeFile(file, 'my');
  }
  await fs.symlink(join(home, 'save'), join(drafts, draftName));

  expect((await sync()).fetched).toEqual(['a']);
  expect(await fs.readdir(drafts)).toEqual(['notes']);
  expect(await fs.readFile(join(home, 'save'), 'utf8')).toBe('my');
});

test.each(['.throng-files', '.throng-files/drafts'])('%s may not be a link', async (path) => {
  const [link, elsewhere] = [join(home, 'game', path), join(home, 'elsewhere')];
  await fs.mkdir(dirname(link), { recursive: true });
  await fs.mkdir(elsewhere);
  await fs.symlink(elsewhere, link);

  await expect(sync()).rejects.toThrow('is a link');
  expect(await fs.readdir(elsewhere)).toEqual([]);
});
