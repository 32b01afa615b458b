import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

// scripts/install-tools.sh looks in the same places.
const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The browser that CHROMIUM names, or else the first that runs: Ubuntu's may be only a stub. */
export function findChromium({ CHROMIUM, PATH }: NodeJS.ProcessEnv): string | undefined {
  const folders = PATH?.split(delimiter) ?? [];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (
    CHROMIUM || [...onPath, ON_MACOS].find((path) => spawnSync(path, ['--version']).status === 0)
  );
}

/** It needs no GPU. */
export function launchChromium(...flags: string[]): Promise<Browser> {
  const executablePath = findChromium(process.env);
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to the path of one.');
  return chromium.launch({
    executablePath,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...flags],
  });
}
