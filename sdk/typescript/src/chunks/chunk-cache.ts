/**
 * Keeps packed chunks by their hash, which is 32 hexadecimal digits. It may lose or damage them,
 * and it may fail: the SDK checks what it gets, and downloads again.
 */
export interface ChunkCache {
  get(hash: string): Promise<Uint8Array | undefined>;
  put(hash: string, packed: Uint8Array): Promise<void>;
}

export interface ChunkCacheOptions {
  /** Past this, the chunks that were used longest ago are dropped. It is 64 MiB by default. */
  readonly maxBytes?: number;
}

/** The sizes of a cache's chunks in the order of their use, and which to drop. */
export class Budget {
  readonly #sizes = new Map<string, number>();
  readonly #maxBytes: number;
  #bytes = 0;

  constructor({ maxBytes = 64 * 2 ** 20 }: ChunkCacheOptions) {
    if (!(maxBytes >= 0)) throw new RangeError(`maxBytes must be 0 or more, not ${maxBytes}`);
    this.#maxBytes = maxBytes;
  }

  /** Notes a use, and returns the hashes that no longer fit. */
  use(hash: string, size: number): string[] {
    if (size > this.#maxBytes) return [hash];
    this.#bytes += size - (this.#sizes.get(hash) ?? 0);
    this.#sizes.delete(hash);
    this.#sizes.set(hash, size);

    const dropped = [];
    for (const [oldest, bytes] of this.#sizes) {
      if (this.#bytes <= this.#maxBytes) break;
      this.#sizes.delete(oldest);
      this.#bytes -= bytes;
      dropped.push(oldest);
    }
    return dropped;
  }
}

/** Lasts as long as the process or the page. */
export function memoryChunkCache(options: ChunkCacheOptions = {}): ChunkCache {
  const budget = new Budget(options);
  const chunks = new Map<string, Uint8Array>();
  return {
    get(hash) {
      const packed = chunks.get(hash);
      if (packed) budget.use(hash, packed.length);
      return Promise.resolve(packed);
    },
    put(hash, packed) {
      chunks.set(hash, packed);
      for (const dropped of budget.use(hash, packed.length)) chunks.delete(dropped);
      return Promise.resolve();
    },
  };
}
