import { BrowserStore } from './browser-store.js';
import { storageFailure } from './store.js';
import { sync, type SyncOptions, type SyncResult } from './sync.js';

/** A game's files, kept in the browser between visits. Every method rejects with a `ThrongError`. */
export class BrowserFiles {
  readonly #store: BrowserStore;

  private constructor(store: BrowserStore) {
    this.#store = store;
  }

  /** Give each game a `name` of its own if several share an origin. */
  static async open(name = 'game'): Promise<BrowserFiles> {
    return new BrowserFiles(await BrowserStore.open(`throng-files/${name}`).catch(fail));
  }

  /** Fetches what has changed from the servers, which `AuthClient.fileServers` gives. */
  sync(servers: readonly string[], options: SyncOptions = {}): Promise<SyncResult> {
    return sync(servers, this.#store, options);
  }

  /** A verified file, by its path under the game's `client` folder. */
  async read(path: string): Promise<Blob | undefined> {
    return (await this.#store.read(path.normalize()).catch(fail))?.blob;
  }

  close(): void {
    this.#store.close();
  }
}

function fail(cause: unknown): never {
  throw storageFailure(cause);
}
