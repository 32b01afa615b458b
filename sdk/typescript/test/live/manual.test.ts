import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, inject, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/server.js';

async function node(cwd: string, ...args: string[]): Promise<string> {
  const run = promisify(execFile)(process.execPath, args, { cwd });
  return (await run.catch(({ stdout, stderr }) => expect.fail(stdout + stderr))).stdout;
}

test('the examples in the manual compile against the package, and the first one runs', async () => {
  // Inside the checkout, so that "@throng/client" resolves as it does for a user.
  await mkdir(join(ROOT, 'target'), { recursive: true });
  const folder = await mkdtemp(join(ROOT, 'target', 'manual-'));
  onTestFinished(() => rm(folder, { recursive: true }));

  const pages = ['sdk-typescript.md', 'files.md'].map((page) => join(ROOT, 'docs', page));
  const manual = (await Promise.all(pages.map((page) => readFile(page, 'utf8')))).join('');
  const files = [];
  for (const [, code] of manual.matchAll(/^```ts\n(.*?)^```/gms)) {
    files.push(`${files.length}.mts`);
    await writeFile(
      join(folder, files.at(-1)),
      code.replace('http://localhost:8080', inject('server').api),
    );
  }
  const flags = '--ignoreConfig --strict --module nodenext --types node --skipLibCheck'.split(' ');
  await node(folder, join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, ...files);

  // Even a process that stalls for the whole second makes up half a second of steps.
  const metres = /^\S+ ran (\d+\.\d) m$/m.exec(await node(folder, '0.mjs'))?.[1];
  expect(Number(metres)).toBeGreaterThan(1.5);
});
