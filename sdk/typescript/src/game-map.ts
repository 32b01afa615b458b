/** A place in the world, in metres. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A rectangle seen from above, in metres. */
export interface Area {
  readonly minX: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxZ: number;
}

export interface Biome {
  readonly name: string;
  /** 0xRRGGBB in sRGB. */
  readonly colour: number;
}

/** Triangles in world space, each counter-clockwise seen from its front. */
export interface Triangles {
  /** X, Y and Z of each vertex. */
  readonly positions: Float32Array;
  /** Red, green and blue of each vertex, in sRGB. */
  readonly colours: Uint8Array;
  /** Three vertex numbers for each triangle. */
  readonly indices: Uint32Array;
}

/** Its colours are those of the biomes, blended. */
export interface TerrainTriangles extends Triangles {
  readonly normals: Float32Array;
  /** For each vertex an index into `GameMap.biomes`, which may have too few. */
  readonly biomes: Uint8Array;
}

/** A tree, a rock or the like. Its point is the middle of its foot. */
export interface Prop extends Point {
  readonly kind: string;
  readonly facing: number;
  /** What to scale its model by. */
  readonly scale: number;
  /** The upright cylinder that blocks the way, already scaled. A radius of 0 means none. */
  readonly radius: number;
  readonly height: number;
}

/** One square of the map. Chunks fit together with no gap and no overlap. */
export interface Chunk {
  readonly area: Area;
  readonly terrain: TerrainTriangles | undefined;
  /** Its share of the imported levels. No two triangles share a vertex. */
  readonly level: Triangles | undefined;
  /** The height of the water's surface. */
  readonly water: number | undefined;
  readonly props: readonly Prop[];
}

/** A named box that can change while the game runs. Its point is the middle of its bottom. */
export interface MapObject extends Point {
  readonly name: string;
  readonly kind: string;
  readonly facing: number;
  readonly width: number;
  readonly height: number;
  /** Along its facing. */
  readonly depth: number;
  /** An open object blocks nothing. */
  readonly open: boolean;
}

/** The map that the character is on, and the part of it that has arrived. */
export interface GameMap {
  readonly name: string;
  /** Nobody leaves it. */
  readonly area: Area;
  /** The map is level ground at height zero, and has no chunks. */
  readonly bare: boolean;
  readonly chunkSize: number;
  /** Every chunk within this distance is sent. */
  readonly viewDistance: number;
  readonly biomes: readonly Biome[];
  readonly propKinds: readonly string[];

  /** Whether the ground at the character has arrived. Until then the character waits. */
  readonly ready: boolean;
  /** How many chunks in range have been offered and have yet to arrive. */
  readonly pending: number;
  readonly chunks: ReadonlySet<Chunk>;
  /** The objects in range, by name. */
  readonly objects: ReadonlyMap<string, MapObject>;

  /** The height of the highest surface at a point that is not above `maxY`, if one has arrived. */
  floorAt(x: number, z: number, maxY?: number): number | undefined;
  /** The height of the water's surface, which may be under the ground. */
  waterAt(x: number, z: number): number | undefined;
  /** Where a line first meets terrain, a level or a closed object. It passes props and water. */
  raycast(from: Point, to: Point): Point | undefined;
}

/** How a `moveTo` ended. */
export type MoveOutcome =
  /** The character is at the goal. */
  | 'arrived'
  /** There is no way there, so the character went as near as it could. */
  | 'unreachable'
  /** Something on the way stopped the character. */
  | 'blocked'
  /** By steering, another `moveTo`, a teleport, travel or the end of the game. */
  | 'cancelled';
