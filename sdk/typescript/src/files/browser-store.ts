import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Entry } from './manifest.js';
import type { Draft, Store } from './store.js';

const VERSION = 1;

/** Verified files, by path. */
const FILES = 'files';

/** Pieces of unfinished files, by path, hash and offset. */
const PIECES = 'pieces';
const PIECE_BYTES = 2 ** 20;

interface Stored {
  readonly sha256: string;
  readonly blob: Blob;
}

type PieceKey = [path: string, sha256: string, offset: number];

/**
 * Files in IndexedDB, which unlike the Cache API exists on plain HTTP. Tabs need no lock: each
 * verifies the very blob that it publishes, whatever another has done to the pieces meanwhile.
 */
export class BrowserStore implements Store {
  private constructor(private readonly database: IDBDatabase) {}

  static async open(name: string): Promise<BrowserStore> {
    const opening = indexedDB.open(name, VERSION);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore(FILES);
      opening.result.createObjectStore(PIECES);
    };
    const database = await resultOf(opening);
    database.onversionchange = () => database.close();
    return new BrowserStore(database);
  }

  async read(path: string): Promise<Stored | undefined> {
    const files = this.database.transaction(FILES).objectStore(FILES);
    return (await resultOf(files.get(path))) as Stored | undefined;
  }

  async has(entry: Entry): Promise<boolean> {
    return (await this.read(entry.path))?.sha256 === entry.sha256;
  }

  async prune(manifest: readonly Entry[]): Promise<string[]> {
    const hashes = new Map(manifest.map((entry) => [entry.path, entry.sha256]));
    const reading = this.database.transaction([FILES, PIECES]);
    const [paths, pieceKeys] = (await Promise.all(
      [FILES, PIECES].map((name) => resultOf(reading.objectStore(name).getAllKeys())),
    )) as [string[], PieceKey[]];
    const dropped = paths.filter((path) => !hashes.has(path));
    await change(this.database, (files, pieces) => {
      for (const path of dropped) files.delete(path);
      for (const key of pieceKeys) if (hashes.get(key[0]) !== key[1]) pieces.delete(key);
    });
    return dropped;
  }

  async draft(entry: Entry): Promise<Draft> {
    const pieces = this.database.transaction(PIECES).objectStore(PIECES);
    const [keys, blobs] = (await Promise.all([
      resultOf(pieces.getAllKeys(piecesOf(entry))),
      resultOf(pieces.getAll(piecesOf(entry))),
    ])) as [PieceKey[], Blob[]];
    // Two tabs may have left pieces that overlap, or a gap.
    const joined: Blob[] = [];
    let size = 0;
    blobs.forEach((blob, i) => {
      if (keys[i]?.[2] !== size) return;
      joined.push(blob);
      size += blob.size;
    });
    return new BrowserDraft(this.database, entry, joined, size);
  }

  close(): void {
    this.database.close();
  }
}

class BrowserDraft implements Draft {
  #unsaved: Uint8Array<ArrayBuffer>[] = [];
  #savedSize: number;

  constructor(
    private readonly database: IDBDatabase,
    private readonly entry: Entry,
    private saved: Blob[],
    public size: number,
  ) {
    this.#savedSize = size;
  }

  async append(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    this.#unsaved.push(bytes);
    this.size += bytes.length;
    if (this.size - this.#savedSize >= PIECE_BYTES) await this.#save();
  }

  async clear(): Promise<void> {
    this.saved = [];
    this.#unsaved = [];
    this.size = this.#savedSize = 0;
    await change(this.database, (_, pieces) => pieces.delete(piecesOf(this.entry)));
  }

  async publish(): Promise<boolean> {
    const { entry } = this;
    const blob = new Blob([...this.saved, ...this.#unsaved]);
    if ((await hashOf(blob)) !== entry.sha256) return false;
    await change(this.database, (files, pieces) => {
      files.put({ sha256: entry.sha256, blob } satisfies Stored, entry.path);
      pieces.delete(piecesOf(entry));
    });
    this.#savedSize = this.size;
    return true;
  }

  async close(): Promise<void> {
    if (this.size > this.#savedSize) await this.#save();
  }

  async #save(): Promise<void> {
    const piece = new Blob(this.#unsaved);
    const key: PieceKey = [this.entry.path, this.entry.sha256, this.#savedSize];
    await change(this.database, (_, pieces) => pieces.put(piece, key));
    this.saved.push(piece);
    this.#unsaved = [];
    this.#savedSize = this.size;
  }
}

/** In script, because `crypto.subtle` is missing on plain HTTP and cannot take a file in parts. */
async function hashOf(blob: Blob): Promise<string> {
  const hash = sha256.create();
  for (let at = 0; at < blob.size; at += PIECE_BYTES) {
    hash.update(new Uint8Array(await blob.slice(at, at + PIECE_BYTES).arrayBuffer()));
  }
  return bytesToHex(hash.digest());
}

function piecesOf(entry: Entry): IDBKeyRange {
  return IDBKeyRange.bound([entry.path, entry.sha256, 0], [entry.path, entry.sha256, Infinity]);
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? aborted());
  });
}

/** Makes all of the changes or none. */
function change(
  database: IDBDatabase,
  make: (files: IDBObjectStore, pieces: IDBObjectStore) => unknown,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction([FILES, PIECES], 'readwrite');
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? aborted());
    make(transaction.objectStore(FILES), transaction.objectStore(PIECES));
  });
}

const aborted = () => new DOMException('the browser gave no reason', 'AbortError');
