import type { ChunkOffers, MapInfo, ObjectData } from '#messages';
import type { ChunkCache } from '../../chunks/chunk-cache.js';
import type { Area, Biome, Chunk, GameMap, MapObject, Point } from '../../game-map.js';
import { MalformedError } from '../../wire/bytes.js';
import type { Contents } from '../../wire/chunk.js';
import { toArea, toMillimetres, toPoint, toRadians, toVector } from '../units.js';
import { ChunkStream } from './chunk-stream.js';
import { drawable } from './geometry.js';
import type { Spot } from './integers.js';
import { raycast } from './raycast.js';
import { Ground, Tile } from './tile.js';

export interface AtlasListener {
  chunkAdded(chunk: Chunk): void;
  chunkRemoved(chunk: Chunk): void;
  objectChanged(object: MapObject): void;
  objectRemoved(object: MapObject): void;
}

/** The map as a game sees it: chunks and objects in metres. */
export class Atlas implements GameMap {
  readonly name: string;
  readonly area: Area;
  readonly bare: boolean;
  readonly chunkSize: number;
  readonly viewDistance: number;
  readonly biomes: readonly Biome[];
  readonly propKinds: readonly string[];
  readonly chunks = new Set<Chunk>();
  readonly objects = new Map<string, MapObject>();
  readonly stream: ChunkStream;
  readonly ground: Ground;

  /** @param own gives the character's place */
  constructor(
    info: MapInfo,
    cache: ChunkCache,
    private readonly own: () => Spot,
    private readonly listener: AtlasListener,
  ) {
    if (info.chunkSize === 0) throw new MalformedError('the map has no chunk size');
    this.name = info.name;
    this.area = toArea(info);
    this.bare = info.bare;
    this.chunkSize = info.chunkSize / 1000;
    this.viewDistance = info.viewDistance / 1000;
    this.biomes = info.biomes.map(({ name, colour }) => ({ name, colour }));
    this.propKinds = info.propKinds;

    const shown = new WeakMap<Contents, Chunk>();
    this.stream = new ChunkStream(cache, {
      added: (contents) => {
        const chunk = drawable(contents, info);
        shown.set(contents, chunk);
        this.chunks.add(chunk);
        listener.chunkAdded(chunk);
      },
      removed: (contents) => {
        const chunk = shown.get(contents);
        if (chunk && this.chunks.delete(chunk)) listener.chunkRemoved(chunk);
      },
    });
    const plain = info.bare ? new Tile() : undefined;
    this.ground = new Ground(info, (x, z) => this.stream.tile(x, z) ?? plain);
  }

  get ready(): boolean {
    const { x, z } = this.own();
    return this.ground.tileAt(x, z) !== undefined;
  }

  get pending(): number {
    // The server holds back a chunk that has fallen out of range, though it is still on offer.
    const own = this.own();
    const gap = (chunk: number, millimetres: number) =>
      Math.max(
        Math.abs((chunk + 0.5) * this.chunkSize - millimetres / 1000) - this.chunkSize / 2,
        0,
      );
    return this.stream.missing.filter(
      ({ x, z }) => Math.hypot(gap(x, own.x), gap(z, own.z)) < this.viewDistance,
    ).length;
  }

  floorAt(xMetres: number, zMetres: number, maxY = Infinity): number | undefined {
    const [x, z] = [toMillimetres('x', xMetres), toMillimetres('z', zMetres)];
    const tile = this.ground.contains(x, z) ? this.ground.tileAt(x, z) : undefined;
    if (!tile) return undefined;
    const limit = Math.round(maxY * 1000);
    let floor = tile.terrainAt(x, z)?.height ?? -Infinity;
    if (floor > limit) return undefined;
    for (const shape of tile.shapesNear(x, z)) {
      const top = shape.topAt(x, z) ?? -Infinity;
      if (top <= limit) floor = Math.max(floor, top);
    }
    return floor === -Infinity ? undefined : floor / 1000;
  }

  waterAt(x: number, z: number): number | undefined {
    const water = this.ground.tileAt(toMillimetres('x', x), toMillimetres('z', z))?.water;
    return water === undefined ? undefined : water / 1000;
  }

  raycast(from: Point, to: Point): Point | undefined {
    const hit = raycast(this.ground, toVector(from), toVector(to));
    return hit && toPoint(hit);
  }

  offer(offers: ChunkOffers): void {
    this.stream.offer(offers);
    this.#listObjects();
  }

  resume(): void {
    this.stream.resume();
    this.#listObjects();
  }

  clear(): void {
    this.stream.clear();
    this.#listObjects();
  }

  #listObjects(): void {
    const told = new Map(this.stream.objects.map((data) => [data.name, data]));
    for (const [name, object] of this.objects) {
      if (told.has(name)) continue;
      this.objects.delete(name);
      this.listener.objectRemoved(object);
    }
    for (const [name, data] of told) {
      const object = toObject(data);
      if (JSON.stringify(object) === JSON.stringify(this.objects.get(name))) continue;
      this.objects.set(name, object);
      this.listener.objectChanged(object);
    }
  }
}

function toObject(data: ObjectData): MapObject {
  return {
    name: data.name,
    kind: data.kind,
    ...toPoint(data),
    facing: toRadians(data.facing),
    width: data.width / 1000,
    height: data.height / 1000,
    depth: data.depth / 1000,
    open: data.open,
  };
}
