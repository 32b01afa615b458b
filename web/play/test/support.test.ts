import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { withoutSettings } from '../../../sdk/typescript/test/support/server.js';
import { findChromium } from './support/chromium.js';

test("a server under test gets none of the developer's settings", () => {
  expect(withoutSettings({ PATH: '/bin', THRONG_BIND: '0.0.0.0' })).toEqual({ PATH: '/bin' });
});

test('a stub that only asks for a snap is passed over', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'throng-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'chromium-browser'), '#!/bin/sh\nexit 1', { mode: 0o755 });
  await writeFile(join(folder, 'google-chrome'), '#!/bin/sh\nexit 0', { mode: 0o755 });

  expect(findChromium({ PATH: folder })).toBe(join(folder, 'google-chrome'));
});
