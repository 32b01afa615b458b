import { createHash } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ThrongError } from '../error.js';
import type { Entry } from '../files/manifest.js';
import type { Draft, Store } from '../files/store.js';
import { codeOf, lock } from './folder-lock.js';
import { Ledger } from './ledger.js';

/** No manifest can name it, as it starts with a dot. */
const STATE = '.throng-files';

const DRAFT_NAME = /^[0-9a-f]{64}$/;

/** Files in a folder that may also hold the player's own. */
export class FolderStore implements Store {
  private constructor(
    private readonly root: string,
    private readonly ledger: Ledger,
    readonly close: () => Promise<void>,
  ) {}

  static async open(folder: string): Promise<FolderStore> {
    const state = join(folder, STATE);
    if ((await statIfThere(state))?.isSymbolicLink()) throw notFollowed(state);
    await fs.mkdir(state, { recursive: true });
    for (const found of await fs.readdir(state, { withFileTypes: true })) {
      if (found.isSymbolicLink()) throw notFollowed(join(state, found.name));
    }
    await fs.mkdir(join(state, 'drafts'), { recursive: true });
    const root = await fs.realpath(folder);
    const unlock = await lock(join(root, STATE, 'pid'));
    try {
      return new FolderStore(root, await Ledger.open(join(root, STATE, 'ledger')), unlock);
    } catch (error) {
      await unlock();
      throw error;
    }
  }

  async prune(manifest: readonly Entry[]): Promise<string[]> {
    const listed = new Set(manifest.map(({ path }) => path));
    const removed = [];
    for (const note of this.ledger.notes.values()) {
      if (listed.has(note.path)) continue;
      // One that the player has changed is the player's now.
      if (note.ours && (await this.#statIfMatches(note))) {
        await this.#remove(note.path);
        removed.push(note.path);
      }
      this.ledger.notes.delete(note.path);
    }
    await this.ledger.rewrite();

    const drafts = join(this.root, STATE, 'drafts');
    const current = new Set(manifest.map(draftName));
    for (const found of await fs.readdir(drafts, { withFileTypes: true })) {
      const stale = found.isSymbolicLink() || (found.isFile() && !current.has(found.name));
      if (stale && DRAFT_NAME.test(found.name)) await fs.unlink(join(drafts, found.name));
    }
    return removed.sort();
  }

  async has(entry: Entry): Promise<boolean> {
    const found = await this.#statIfMatches(entry);
    if (found && !this.#isNoted(entry, found)) {
      const ours = this.ledger.notes.get(entry.path)?.ours === true;
      await this.ledger.add({ ...entry, modifiedMs: Math.floor(found.mtimeMs), ours });
    }
    return found !== undefined;
  }

  async draft(entry: Entry): Promise<Draft> {
    const link = await this.#linkAbove(entry.path);
    if (link) throw notFollowed(link);
    const file = join(this.root, STATE, 'drafts', draftName(entry));
    // Not in append mode, in which Windows cannot truncate.
    const handle = await fs.open(file, fs.constants.O_RDWR | fs.constants.O_CREAT);
    const draft = {
      size: (await handle.stat()).size,
      async append(bytes: Uint8Array) {
        for (let at = 0; at < bytes.length;) {
          const { bytesWritten } = await handle.write(bytes, at, bytes.length - at, draft.size);
          at += bytesWritten;
          draft.size += bytesWritten;
        }
      },
      async clear() {
        await handle.truncate();
        draft.size = 0;
      },
      publish: async () => {
        if ((await hashOf(file)) !== entry.sha256) return false;
        await handle.sync(); // Or a power cut could leave the name on other bytes.
        await handle.close();
        await this.#moveIn(file, entry);
        return true;
      },
      close: () => handle.close(),
    };
    return draft;
  }

  async #moveIn(draft: string, entry: Entry): Promise<void> {
    const target = join(this.root, entry.path);
    await fs.mkdir(dirname(target), { recursive: true });
    const modifiedMs = Math.floor((await fs.stat(draft)).mtimeMs);
    await this.ledger.add({ ...entry, modifiedMs, ours: true });
    await fs.rename(draft, target);
  }

  /** Reads the file only if its size or time is not as the ledger has it. */
  async #statIfMatches(entry: Entry): Promise<Stats | undefined> {
    const file = join(this.root, entry.path);
    const found = await statIfThere(file);
    if (!found?.isFile() || found.size !== entry.size || (await this.#linkAbove(entry.path)))
      return;
    return this.#isNoted(entry, found) || (await hashOf(file)) === entry.sha256 ? found : undefined;
  }

  #isNoted(entry: Entry, found: Stats): boolean {
    const note = this.ledger.notes.get(entry.path);
    return note?.sha256 === entry.sha256 && note.modifiedMs === Math.floor(found.mtimeMs);
  }

  /** A link on the way to a path, which could lead out of the folder. */
  async #linkAbove(path: string): Promise<string | undefined> {
    for (const folder of this.#foldersAbove(path)) {
      if ((await statIfThere(folder))?.isSymbolicLink()) return folder;
    }
    return undefined;
  }

  async #remove(path: string): Promise<void> {
    await fs.rm(join(this.root, path));
    for (const folder of this.#foldersAbove(path)) {
      if ((await fs.readdir(folder)).length > 0) return;
      await fs.rmdir(folder);
    }
  }

  /** The nearest first, and without the root. */
  *#foldersAbove(path: string): Generator<string> {
    for (let at = dirname(path); at !== '.'; at = dirname(at)) yield join(this.root, at);
  }
}

function notFollowed(link: string): ThrongError {
  return new ThrongError('STORAGE_FAILED', `${link} is a link, which is not followed.`);
}

function draftName({ path, sha256 }: Entry): string {
  return createHash('sha256').update(`${sha256}/${path}`).digest('hex');
}

async function hashOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const bytes of createReadStream(file)) hash.update(bytes as Buffer);
  return hash.digest('hex');
}

function statIfThere(file: string): Promise<Stats | undefined> {
  return fs.lstat(file).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  });
}
