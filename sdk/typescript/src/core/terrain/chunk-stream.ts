import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { ChunkOffers, ChunkPart, ObjectData } from '#messages';
import type { ChunkCache } from '../../chunks/chunk-cache.js';
import { MalformedError } from '../../wire/bytes.js';
import { MAX_CHUNK_BYTES, readMesh, unpackChunk, type Contents } from '../../wire/chunk.js';
import { encode } from '../../wire/frames.js';
import type { Spot } from './integers.js';
import { Tile } from './tile.js';

const HASH_BYTES = 16;
const MAX_REQUESTED = 64;
/** Misses come from the cache one by one, and the server limits a client's messages. */
const REQUEST_MS = 30;
/**
 * A cache that is silent for this many rounds of requests is passed over until it answers. Rounds
 * and not time, so that a game which stalls while it loads does not blame the cache.
 */
const CACHE_PATIENCE_ROUNDS = 5000 / REQUEST_MS;

export interface StreamListener {
  added(contents: Contents): void;
  removed(contents: Contents): void;
}

/** A chunk that is on offer. */
interface Slot {
  readonly x: number;
  readonly z: number;
  readonly hash: string;
  objects: readonly ObjectData[];
  tile?: Tile;
  /** What is being done about it, until it has a tile. */
  search: 'cache' | 'unasked' | 'asked';
}

/** Turns offers into tiles, from the cache or else from the server. */
export class ChunkStream {
  downloaded = 0;
  fromCache = 0;
  /** In the order of their latest offers. */
  readonly #slots = new Map<number, Slot>();
  readonly #missing = new Set<Slot>();
  #arriving: { x: number; z: number; bytes: Uint8Array; filled: number } | undefined;
  #roundAtMs = -Infinity;
  #silentRounds = 0;

  constructor(
    private readonly cache: ChunkCache,
    private readonly listener: StreamListener,
  ) {}

  /** The numbers of the chunks that are on offer and have not arrived. */
  get missing(): Spot[] {
    return [...this.#missing];
  }

  /** An object that is in several chunks comes last as it was last told. */
  get objects(): ObjectData[] {
    return [...this.#slots.values()].flatMap((slot) => slot.objects);
  }

  tile(x: number, z: number): Tile | undefined {
    return this.#slots.get(keyOf(x, z))?.tile;
  }

  offer({ keepMinX, keepMinZ, keepMaxX, keepMaxZ, offers }: ChunkOffers): void {
    for (const slot of this.#slots.values()) {
      const { x, z } = slot;
      if (x < keepMinX || x > keepMaxX || z < keepMinZ || z > keepMaxZ) this.#forget(slot);
    }
    for (const { x, z, hash: bytes, objects } of offers) {
      for (const { mesh } of objects) readMesh(mesh); // Refuse a bad one now, not when it is used.
      const hash = bytesToHex(bytes);
      const known = this.#slots.get(keyOf(x, z));
      if (known && known.hash !== hash) this.#forget(known);
      const slot = known?.hash === hash ? known : this.#open(x, z, hash);
      slot.objects = objects;
      slot.tile?.setObjects(objects);
      if (slot.search === 'asked') slot.search = 'unasked';
      this.#slots.delete(keyOf(x, z));
      this.#slots.set(keyOf(x, z), slot);
    }
  }

  receive({ x, z, offset, size, data }: ChunkPart): void {
    if (size > MAX_CHUNK_BYTES) throw new MalformedError(`a chunk claims a size of ${size} bytes`);
    if (offset === 0) this.#arriving = { x, z, bytes: new Uint8Array(size), filled: 0 };
    const whole = this.#arriving;
    const follows = whole?.x === x && whole.z === z && whole.filled === offset;
    if (!follows || offset + data.length > whole.bytes.length) {
      throw new MalformedError('a ChunkPart does not follow the one before');
    }
    whole.bytes.set(data, offset);
    whole.filled += data.length;
    if (whole.filled < whole.bytes.length) return;

    this.#arriving = undefined;
    const slot = this.#slots.get(keyOf(x, z));
    if (!slot || slot.tile) return;
    const contents = verified(whole.bytes, slot);
    this.downloaded++;
    this.#fill(slot, contents);
    // A full or broken cache costs only another download.
    attempt(() => this.cache.put(slot.hash, whole.bytes)).catch(() => undefined);
  }

  /** The server offers everything again, and has forgotten what was asked for. */
  resume(): void {
    this.#arriving = undefined;
    for (const slot of this.#slots.values()) if (!slot.tile || !slot.hash) this.#forget(slot);
  }

  /** Forgets every chunk, so that none turns up from the cache once another map is shown. */
  clear(): void {
    for (const slot of this.#slots.values()) this.#forget(slot);
  }

  /** Returns a `ChunkRequest` frame if one is due. */
  takeRequest(nowMs: number): Uint8Array | undefined {
    if (this.#missing.size === 0 || nowMs - this.#roundAtMs < REQUEST_MS) return undefined;
    this.#roundAtMs = nowMs;
    const missing = [...this.#missing];
    const searching = missing.filter((slot) => slot.search === 'cache');
    if (searching.length > 0 && ++this.#silentRounds > CACHE_PATIENCE_ROUNDS) {
      for (const slot of searching) slot.search = 'unasked';
    }

    const wanted = missing.filter((slot) => slot.search === 'unasked').slice(0, MAX_REQUESTED);
    if (wanted.length === 0) return undefined;
    for (const slot of wanted) slot.search = 'asked';
    return encode({
      case: 'chunkRequest',
      value: { chunks: wanted.map(({ x, z }) => ({ x, z })) },
    });
  }

  #open(x: number, z: number, hash: string): Slot {
    const slot: Slot = { x, z, hash, objects: [], search: 'cache' };
    if (hash) {
      this.#missing.add(slot);
      void this.#recall(slot);
    } else {
      slot.tile = new Tile();
    }
    return slot;
  }

  async #recall(slot: Slot): Promise<void> {
    const contents = await attempt(() => this.cache.get(slot.hash))
      .then((packed) => packed && verified(packed, slot))
      .catch(() => undefined);
    this.#silentRounds = 0;
    if (!this.#missing.has(slot)) return;
    if (contents) {
      this.fromCache++;
      this.#fill(slot, contents);
    } else if (slot.search === 'cache') {
      slot.search = 'unasked';
    }
  }

  #fill(slot: Slot, contents: Contents): void {
    slot.tile = new Tile(contents);
    slot.tile.setObjects(slot.objects);
    this.#missing.delete(slot);
    this.listener.added(contents);
  }

  #forget(slot: Slot): void {
    this.#slots.delete(keyOf(slot.x, slot.z));
    this.#missing.delete(slot);
    if (slot.tile?.contents) this.listener.removed(slot.tile.contents);
  }
}

function keyOf(x: number, z: number): number {
  return x * 2 ** 24 + z;
}

function verified(packed: Uint8Array, { x, z, hash }: Slot): Contents {
  const matches = bytesToHex(sha256(packed).subarray(0, HASH_BYTES)) === hash;
  const contents = matches ? unpackChunk(packed) : undefined;
  if (contents?.x === x && contents.z === z) return contents;
  throw new MalformedError(`chunk ${x}, ${z} is not the one that was offered`);
}

/** A game's own cache may throw instead of rejecting. */
async function attempt<Result>(action: () => Promise<Result>): Promise<Result> {
  return action();
}
