import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { uptime } from 'node:os';
import { ThrongError } from '../error.js';

const held = new Set<string>();

/** Keeps other syncs out, and returns what lets them in. Node.js has no locks on files. */
export async function lock(file: string): Promise<() => Promise<void>> {
  const inUse = new ThrongError('FOLDER_IN_USE', `Another download holds ${file}.`);
  if (held.has(file)) throw inUse;
  held.add(file);
  try {
    if (await isAbandoned(file)) await rm(file, { force: true });
    await writeFile(file, String(process.pid), { flag: 'wx' });
  } catch (error) {
    held.delete(file);
    throw codeOf(error) === 'EEXIST' ? inUse : error;
  }
  return () => rm(file, { force: true }).finally(() => held.delete(file));
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

async function isAbandoned(file: string): Promise<boolean> {
  try {
    const ageMs = Date.now() - (await stat(file)).mtimeMs;
    const pid = Number(await readFile(file, 'utf8'));
    // An empty one is being written, unless it has stayed so.
    if (!(pid > 0)) return ageMs > 10_000;
    // Process ids are used again after a boot, and at every start of a container.
    if (ageMs > uptime() * 1000 || pid === process.pid) return true;
    process.kill(pid, 0); // Only asks whether it exists.
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
