import { Budget, type ChunkCache, type ChunkCacheOptions } from './chunk-cache.js';

const VERSION = 1;
const CHUNKS = 'chunks';
/** Apart from the chunks, so that a use rewrites little and the list is quick to read. */
const USES = 'uses';

interface Use {
  readonly hash: string;
  readonly size: number;
  readonly atMs: number;
}

/** Lasts between visits. It is in IndexedDB, which unlike the Cache API exists on plain HTTP. */
export function browserChunkCache(options: ChunkCacheOptions = {}): ChunkCache {
  const budget = new Budget(options);
  let opened: Promise<IDBDatabase> | undefined;

  const open = async () => {
    const opening = indexedDB.open('throng-chunks', VERSION);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore(CHUNKS);
      opening.result.createObjectStore(USES, { keyPath: 'hash' });
    };
    const database = await resultOf(opening);
    database.onversionchange = database.onclose = () => {
      database.close();
      opened = undefined;
    };
    const uses = (await resultOf(database.transaction(USES).objectStore(USES).getAll())) as Use[];
    uses.sort((a, b) => a.atMs - b.atMs);
    await write(
      database,
      uses.flatMap(({ hash, size }) => budget.use(hash, size)),
    );
    return database;
  };

  return {
    async get(hash) {
      const database = await (opened ??= open());
      const chunks = database.transaction(CHUNKS).objectStore(CHUNKS);
      const packed: unknown = await resultOf(chunks.get(hash));
      if (!(packed instanceof Uint8Array)) return undefined;
      const use = { hash, size: packed.length, atMs: Date.now() };
      write(database, budget.use(hash, use.size), use).catch(() => undefined);
      return packed;
    },
    async put(hash, packed) {
      const database = await (opened ??= open());
      const use = { hash, size: packed.length, atMs: Date.now() };
      await write(database, budget.use(hash, use.size), use, packed);
    },
  };
}

function write(
  database: IDBDatabase,
  dropped: string[],
  use?: Use,
  packed?: Uint8Array,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction([CHUNKS, USES], 'readwrite', {
      durability: 'relaxed',
    });
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error('IndexedDB gave up'));
    const [chunks, uses] = [transaction.objectStore(CHUNKS), transaction.objectStore(USES)];
    if (use) uses.put(use);
    if (use && packed) chunks.put(packed, use.hash);
    for (const hash of dropped) {
      chunks.delete(hash);
      uses.delete(hash);
    }
  });
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('IndexedDB gave up'));
  });
}
