import { mkdir, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Budget, type ChunkCache, type ChunkCacheOptions } from '../chunks/chunk-cache.js';

/** The 1 is the version of the format. No other file in the folder is touched. */
const FILE_NAME = /^([0-9a-f]{32})\.chunk1$/;

/** Lasts between runs, as one file for each chunk. A torn write fails the SDK's check. */
export function folderChunkCache(folder: string, options: ChunkCacheOptions = {}): ChunkCache {
  const budget = new Budget(options);
  let opened: Promise<void> | undefined;

  const fileOf = (hash: string) => {
    const name = `${hash}.chunk1`;
    if (!FILE_NAME.test(name)) throw new RangeError(`${JSON.stringify(hash)} is no chunk's hash`);
    return join(folder, name);
  };
  const use = async (hash: string, size: number) => {
    await Promise.all(budget.use(hash, size).map((old) => rm(fileOf(old), { force: true })));
  };
  const open = async () => {
    await mkdir(folder, { recursive: true });
    const hashes = (await readdir(folder)).flatMap((name) => FILE_NAME.exec(name)?.[1] ?? []);
    const found = hashes.map((hash) =>
      stat(fileOf(hash)).then(
        ({ size, mtimeMs }) => [{ hash, size, mtimeMs }],
        () => [],
      ),
    );
    const files = (await Promise.all(found)).flat().sort((a, b) => a.mtimeMs - b.mtimeMs);
    for (const { hash, size } of files) await use(hash, size);
  };

  return {
    async get(hash) {
      const file = fileOf(hash);
      await (opened ??= open());
      const packed = await readFile(file).catch(() => undefined);
      if (!packed) return undefined;
      await utimes(file, new Date(), new Date()).catch(() => undefined); // It may be read-only.
      await use(hash, packed.length);
      return packed;
    },
    async put(hash, packed) {
      await (opened ??= open());
      await writeFile(fileOf(hash), packed);
      await use(hash, packed.length);
    },
  };
}
