import { ThrongError } from '../error.js';
import type { Entry } from './manifest.js';

/** Where downloads are kept. */
export interface Store {
  /** Removes what it stored that the manifest has dropped, and returns those paths. */
  prune(manifest: readonly Entry[]): Promise<string[]>;
  has(entry: Entry): Promise<boolean>;
  /** What has arrived of a file so far, which may be from an earlier run. */
  draft(entry: Entry): Promise<Draft>;
}

/** A file that nobody can see yet. */
export interface Draft {
  readonly size: number;
  append(bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  clear(): Promise<void>;
  /** Makes it visible if it has the entry's hash, and says whether it had. */
  publish(): Promise<boolean>;
  /** Keeps what is unpublished for the next run. */
  close(): Promise<void>;
}

export function storageFailure(cause: unknown): ThrongError {
  if (cause instanceof ThrongError) return cause;
  const why = cause instanceof Error ? cause.message || cause.name : String(cause);
  return new ThrongError('STORAGE_FAILED', `Could not store the game's files: ${why}`, { cause });
}
