import type { GameRules } from './core/world.js';
import type { Entity, Pose, Steering } from './entity.js';
import type { ThrongError } from './error.js';

export interface GameEvents {
  /** An entity came into view. A new listener is first told of those that already are. */
  spawn: Entity;
  /** An entity's name arrived. A new listener is first told of those that already have one. */
  describe: Entity;
  despawn: Entity;
  /** The server overruled the prediction, and the character is now here. */
  correct: Pose;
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
}

/** One character in the world. It keeps its own connection alive, and resumes one that drops. */
export interface GameClient {
  readonly self: Entity & { readonly name: string };
  /** Everyone else in view, by id. */
  readonly entities: ReadonlyMap<number, Entity>;
  readonly rules: GameRules;
  readonly state: 'playing' | 'resuming' | 'closed';
  readonly stats: LinkStats;
  /** The zone's clock, which all of its players share. */
  readonly zoneTimeMs: number;
  /** Gives the reason once the game is over, or undefined after `leave`. It never rejects. */
  readonly closed: Promise<ThrongError | undefined>;

  /** Sets the push that moves the character, until the next call. */
  steer(steering: Steering): void;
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
