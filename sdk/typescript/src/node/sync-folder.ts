import { storageFailure } from '../files/store.js';
import { sync, type SyncOptions, type SyncResult } from '../files/sync.js';
import { FolderStore } from './folder-store.js';

/**
 * Brings a folder up to date with the game's files, from the servers that `AuthClient.fileServers`
 * gives. Rejects with a `ThrongError`.
 */
export async function syncFolder(
  servers: readonly string[],
  folder: string,
  options: SyncOptions = {},
): Promise<SyncResult> {
  const store = await FolderStore.open(folder).catch(fail);
  try {
    return await sync(servers, store, options);
  } finally {
    await store.close().catch(fail);
  }
}

function fail(cause: unknown): never {
  throw storageFailure(cause);
}
