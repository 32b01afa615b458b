import type { Entry } from './manifest.js';
import { Mirrors } from './mirrors.js';
import { ServerFault } from './request.js';
import { storageFailure, type Store } from './store.js';

const AT_ONCE = 4;

/** How many manifests one sync will follow, when the game is updated under it. */
const MAX_MANIFESTS = 3;

/** Counts only the files that have to be fetched. Done bytes fall if a file proves corrupt. */
export interface SyncProgress {
  readonly doneBytes: number;
  readonly totalBytes: number;
  readonly doneFiles: number;
  readonly totalFiles: number;
}

export interface SyncOptions {
  /** Picks the files to fetch. Others are neither updated nor removed, until they are dropped. */
  readonly only?: (path: string) => boolean;
  readonly onProgress?: (progress: SyncProgress) => void;
  /** Stops the sync, which then rejects with the signal's reason. The next one resumes. */
  readonly signal?: AbortSignal;
}

export interface SyncResult {
  /** Every file that was wanted, all of which are now up to date. */
  readonly paths: string[];
  readonly fetched: string[];
  readonly removed: string[];
}

/** Brings a store up to date with the first server that answers. */
export async function sync(
  servers: readonly string[],
  store: Store,
  options: SyncOptions,
): Promise<SyncResult> {
  const { only = () => true, signal = new AbortController().signal } = options;
  try {
    const mirrors = new Mirrors(servers);
    const fetched = new Set<string>();
    const removed: string[] = [];
    let manifest = await mirrors.manifest(signal);
    for (let count = 1; ; count++) {
      // First, since a new file or folder may need the name of an old one.
      for (const path of await store.prune(manifest)) removed.push(path);
      const wanted = manifest.filter(({ path }) => only(path));
      try {
        await fetchMissing(wanted, mirrors, store, fetched, { ...options, signal });
        const paths = wanted.map(({ path }) => path);
        return { paths, fetched: paths.filter((path) => fetched.has(path)), removed };
      } catch (error) {
        if (!(error instanceof ServerFault) || count === MAX_MANIFESTS) throw error;
        const latest = await mirrors.manifest(signal);
        if (JSON.stringify(latest) === JSON.stringify(manifest)) throw error;
        manifest = latest;
      }
    }
  } catch (error) {
    signal.throwIfAborted();
    // The platform's storage errors all have a code, and a caller's own mistakes have none.
    throw error instanceof Error && 'code' in error ? storageFailure(error) : error;
  }
}

async function fetchMissing(
  wanted: readonly Entry[],
  mirrors: Mirrors,
  store: Store,
  fetched: Set<string>,
  { onProgress, signal }: SyncOptions & { signal: AbortSignal },
): Promise<void> {
  const missing: Entry[] = [];
  for (const entry of wanted) {
    signal.throwIfAborted();
    if (!(await store.has(entry))) missing.push(entry);
  }
  const totalBytes = missing.reduce((sum, { size }) => sum + size, 0);
  const progress = { doneBytes: 0, totalBytes, doneFiles: 0, totalFiles: missing.length };
  onProgress?.({ ...progress });

  const stop = new AbortController();
  const either = AbortSignal.any([signal, stop.signal]);
  async function fetchOne(entry: Entry): Promise<void> {
    const draft = await store.draft(entry);
    let counted = 0;
    const report = () => {
      progress.doneBytes += draft.size - counted;
      counted = draft.size;
      onProgress?.({ ...progress });
    };
    try {
      await mirrors.download(entry, draft, report, either);
    } finally {
      await draft.close();
    }
    fetched.add(entry.path);
    progress.doneFiles++;
    report();
  }

  const queue = missing.values();
  async function work(): Promise<void> {
    for (const entry of queue) {
      either.throwIfAborted();
      await fetchOne(entry);
    }
  }
  // The first failure stops the rest, and all have ended before it is thrown.
  const fail = (error: unknown) => stop.abort(error);
  await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch(fail)));
  stop.signal.throwIfAborted();
}
