import type { ChunkCache } from './chunks/chunk-cache.js';
import type { GameRules } from './core/world.js';
import type { Entity, Pace, Pose, Steering } from './entity.js';
import type { ThrongError } from './error.js';
import type { Chunk, GameMap, MapObject, MoveOutcome, Point } from './game-map.js';

export interface ConnectOptions {
  /** Where chunks are kept between games. By default IndexedDB in a browser, and memory elsewhere. */
  readonly chunkCache?: ChunkCache;
}

export interface GameEvents {
  /** An entity came into view. A new listener is first told of those that already are. */
  spawn: Entity;
  /** An entity's name arrived. A new listener is first told of those that already have one. */
  describe: Entity;
  despawn: Entity;
  /** A chunk arrived. A new listener is first told of those that already have. */
  chunkAdded: Chunk;
  chunkRemoved: Chunk;
  /** An object came into range or changed. A new listener is first told of those in range. */
  objectChanged: MapObject;
  objectRemoved: MapObject;
  /** The server overruled the prediction, and the character is now here. */
  correct: Pose;
  /** A mount, a slow, a stun or a push. A controller that calls `report` must follow it. */
  pace: Pace;
  state: GameClient['state'];
}

export interface LinkStats {
  /** The path that moves and snapshots take at the moment. */
  readonly transport: 'websocket' | 'tcp' | 'udp';
  /** Undefined until the first heartbeat is answered. */
  readonly roundTripMs: number | undefined;
  /** How unevenly snapshots arrive. */
  readonly jitterMs: number;
  /** The share of the server's datagrams that were lost, from 0 to 1. It is 0 on a stream. */
  readonly loss: number;
  /** Bytes of frames, without what the transport adds. */
  readonly bytesInPerSecond: number;
  readonly bytesOutPerSecond: number;
  /** Positions of other entities received. */
  readonly updatesPerSecond: number;
  /** How often the server has overruled the prediction since the game began. */
  readonly corrections: number;
  /** Where the chunks have come from since the game began. */
  readonly chunksDownloaded: number;
  readonly chunksFromCache: number;
}

/** One character in the world. It keeps its own connection alive, and resumes one that drops. */
export interface GameClient {
  readonly self: Entity & { readonly name: string };
  /** Everyone else in view, by id. */
  readonly entities: ReadonlyMap<number, Entity>;
  readonly map: GameMap;
  readonly rules: GameRules;
  readonly state: 'playing' | 'resuming' | 'closed';
  readonly stats: LinkStats;
  /** The zone's clock, which all of its players share. */
  readonly zoneTimeMs: number;
  /** Gives the reason once the game is over, or undefined after `leave`. It never rejects. */
  readonly closed: Promise<ThrongError | undefined>;

  /** Sets the push that moves the character, until the next call. It ends any `moveTo`. */
  steer(steering: Steering): void;
  /** Asks the server for the way to a point, and walks it. It never rejects. */
  moveTo(goal: Point, options?: { run?: boolean }): Promise<MoveOutcome>;
  /** Jumps at the next step, if the character is on the ground. */
  jump(): void;
  /** In `validated` mode, says where the game's own controller has the character. */
  report(pose: Pose): void;
  /** Brings the `pose` of every entity up to date. Call it before drawing each frame. */
  update(): void;
  /** Returns a function that removes the listener. */
  on<Name extends keyof GameEvents>(
    name: Name,
    listener: (payload: GameEvents[Name]) => void,
  ): () => void;
  leave(): Promise<void>;
}
