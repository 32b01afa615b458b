import type { Service } from './items.js';
import type { Status, Values } from './play.js';

/** What a character is doing. `jump` is the rising half of a jump, and `fall` the rest. */
export type Gait = 'idle' | 'walk' | 'run' | 'jump' | 'fall' | 'swim' | 'dead';

/** A place in the world, in metres: right-handed, with Y up. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  /** Radians about Y: 0 looks along +Z and π/2 along +X. */
  facing: number;
  gait: Gait;
}

/** What an entity is. A new one replaces it when anything in it changes. */
export interface Descriptor {
  readonly npc: boolean;
  /** The id of its class, or of its kind of NPC. */
  readonly kind: string;
  readonly familyName: string;
  /** The name of a player's guild. Empty if it has none. */
  readonly guild: string;
  /** A player's choice for each feature. */
  readonly appearance: Readonly<Record<string, string>>;
  readonly level: number;
  readonly faction: string;
  /** The game's word for how to draw an NPC, and what to scale that by. */
  readonly look: string;
  readonly scale: number;
  /** The game's words for how to draw its effects, such as a mount. */
  readonly effectLooks: readonly string[];
  /** The game's words for how to draw what a player wears, by gear slot. */
  readonly gearLooks: Readonly<Record<string, string>>;
  readonly services: readonly Service[];
  readonly talks: boolean;
  readonly invulnerable: boolean;
  /** Its public properties. */
  readonly properties: Values;
}

/** A player's character or an NPC. */
export interface Entity {
  /** Not reused within 150 seconds of the entity's leaving. */
  readonly id: number;
  /** Undefined from `spawn` until `describe`. A player chose it, so show it as text. */
  readonly name: string | undefined;
  /** Undefined from `spawn` until `describe`. */
  readonly descriptor: Descriptor | undefined;
  /** From 0 for dead to 1 for whole. It is exact with a `status`, and may be stale from afar. */
  readonly health: number;
  /** Only of the player's character and of watched entities, once it has arrived. */
  readonly status: Status | undefined;
  /** Where to draw it. `GameClient.update` changes this object in place. */
  readonly pose: Readonly<Pose>;
  /** The newest that the server has sent. */
  readonly latest: Readonly<Pose>;
}

/** What the player is asking of their character. */
export interface Steering {
  /** The push along X and Z in world space. A length of 1 or more is full speed. */
  x: number;
  z: number;
  run?: boolean;
  /** By default a character faces the way that it is pushed. */
  facing?: number;
}

/** What the game does to the character's movement. `steer` and `moveTo` follow it by themselves. */
export interface Pace {
  /** A share of the usual speeds. At 0 there is no jumping either. */
  readonly speed: number;
  /** Whether the character cannot even turn. */
  readonly frozen: boolean;
  /** A dash or a knockback that starts now: so many metres, in place of walking. */
  readonly push: { readonly x: number; readonly z: number; readonly seconds: number } | undefined;
}
