// Fighting, talking and a game's own messages. Every `…AtMs` is on `GameClient.zoneTimeMs`.
import type { Entity } from './entity.js';
import type { Point } from './game-map.js';

/** A property, or a field of a game's own message. An integer beyond 2⁵³ is a bigint. */
export type Value = number | string | boolean | bigint;

export type Values = Readonly<Record<string, Value>>;

export type VerdictCode =
  | 'ACCEPTED'
  | 'UNKNOWN'
  | 'INVALID'
  | 'TOO_OFTEN'
  | 'DEAD'
  | 'STUNNED'
  | 'ROOTED'
  | 'CASTING'
  | 'MOVING'
  | 'NOT_READY'
  | 'CANNOT_PAY'
  | 'NO_TARGET'
  | 'WRONG_TARGET'
  | 'OUT_OF_RANGE'
  | 'NOT_FACING'
  | 'NO_LINE_OF_SIGHT'
  | 'UNAVAILABLE'
  | 'SCRIPT_FAILED'
  | 'NO_ROOM'
  | 'TOO_RICH'
  | 'BOUND'
  | 'CHANGED'
  | 'BUSY'
  | 'NOT_SAVED'
  | 'MUTED'
  | 'FILTERED'
  | 'BLOCKED'
  | 'OFFLINE'
  | 'NOT_PERMITTED'
  | 'NOT_INVITED'
  | 'ALREADY'
  /** The database did not answer, and may have done it. What comes later shows whether it has. */
  | 'UNCERTAIN'
  /** For a reason that is newer than this SDK. */
  | 'REFUSED'
  /** The game ended or left the zone before the answer came, so the action may or may not have happened. */
  | 'CLOSED';

/** The answer to an action. */
export interface Verdict {
  /** A cast that was accepted may yet be interrupted. */
  readonly accepted: boolean;
  readonly code: VerdictCode;
  /** For people, in English. Empty where the code says it all. */
  readonly message: string;
}

/** How someone stands to the player. A `neutral` NPC can be attacked, but does not start a fight. */
export type Relation = 'self' | 'friendly' | 'neutral' | 'hostile';

export interface Pool {
  /** A key of `Sheet.resourceNames`. */
  readonly resource: string;
  readonly points: number;
  readonly max: number;
}

export interface Effect {
  readonly id: string;
  readonly name: string;
  readonly harmful: boolean;
  readonly stacks: number;
  /** Undefined if it lasts until it is removed. */
  readonly endsAtMs: number | undefined;
}

export interface Cast {
  readonly ability: string;
  readonly name: string;
  readonly startedAtMs: number;
  readonly endsAtMs: number;
}

/** The exact state of the player's character, or of a watched entity. */
export interface Status {
  /** Health is first. */
  readonly pools: readonly Pool[];
  readonly effects: readonly Effect[];
  readonly cast: Cast | undefined;
  readonly inCombat: boolean;
  /** Whether stealth hides it from others. */
  readonly hidden: boolean;
  /** While a player is dead: from when it may respawn. */
  readonly respawnAtMs: number | undefined;
}

/** Where an ability lands. A circle lies round what is aimed at; the others start at the user. */
export type AreaShape =
  | { readonly shape: 'circle'; readonly radius: number }
  | { readonly shape: 'cone'; readonly radius: number; readonly angle: number }
  | { readonly shape: 'line'; readonly radius: number; readonly width: number };

export interface Ability {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** The level at which it is learnt. */
  readonly level: number;
  /** What `use` needs: nothing, an entity, or for the last two a point. */
  readonly aim: 'self' | 'target' | 'direction' | 'ground';
  /** Whether it is meant for friends. */
  readonly helpful: boolean;
  readonly range: number;
  readonly area: AreaShape | undefined;
  /** Points, by resource. */
  readonly cost: Readonly<Record<string, number>>;
  readonly castMs: number;
  readonly cooldownMs: number;
  readonly offGlobalCooldown: boolean;
}

export interface Attribute {
  readonly id: string;
  readonly name: string;
  readonly value: number;
}

/** What the player's character is and can do. A reload of the rules may replace it at any time. */
export interface Sheet {
  readonly className: string;
  readonly resourceNames: ReadonlyMap<string, string>;
  readonly attributes: readonly Attribute[];
  /** Those of its class, learnt or not. */
  readonly abilities: readonly Ability[];
  readonly enemyFactions: readonly string[];
  readonly friendlyFactions: readonly string[];
  readonly pvp: 'none' | 'factions' | 'everyone';
}

export interface Growth {
  readonly level: number;
  /** Gained since this level was reached. */
  readonly experience: number;
  /** What it takes to leave this level; 0 at the last. */
  readonly needed: number;
}

/** Something to show for a moment. One that does not name the player may be lost. */
export interface Cue {
  readonly kind:
    | 'castStarted'
    | 'interrupted'
    | 'used'
    | 'damaged'
    | 'healed'
    | 'evaded'
    | 'died'
    | 'levelledUp';
  /** Each is undefined if there is none, or it is out of view. */
  readonly source: Entity | undefined;
  readonly target: Entity | undefined;
  /** The id of the ability or effect. */
  readonly cause: string;
  /** The game's word for the kind of damage, such as `fire`. */
  readonly school: string;
  readonly amount: number;
  /** What a shield took, beside the amount. */
  readonly absorbed: number;
  readonly critical: boolean;
  /** Where an ability is aimed, unless at a target or at its user. */
  readonly point: Point | undefined;
  readonly area: AreaShape | undefined;
  /** The length of a cast, or of a projectile's flight. */
  readonly durationMs: number;
}

/** A page of a talk with an NPC. */
export interface Dialogue {
  readonly npc: Entity | undefined;
  readonly text: string;
  readonly choices: readonly string[];
}

export interface Quest {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly state: 'active' | 'completed' | 'abandoned';
  /** The present stage, which is done when `progress` reaches `count`. */
  readonly text: string;
  readonly progress: number;
  readonly count: number;
}

/** A kind of map object that takes an `interact`. */
export interface Usable {
  readonly kind: string;
  readonly name: string;
  readonly range: number;
}

/** The use of an object that takes time. */
export interface Using {
  /** A key of `GameMap.objects`. */
  readonly object: string;
  readonly startedAtMs: number;
  readonly endsAtMs: number;
}

/** A line of plain text for the player. */
export interface Notice {
  readonly text: string;
  /** Undefined if the game says it, or the speaker is out of view. */
  readonly speaker: Entity | undefined;
  /** Empty if the game says it. */
  readonly speakerName: string;
}

/** One of the messages that the game declares. */
export interface GameMessage {
  readonly id: number;
  readonly fields: Values;
}

export interface PlayEvents {
  /** The `status` of the player's character or of a watched entity changed. */
  status: Entity;
  sheet: Sheet;
  growth: Growth;
  cue: Cue;
  /** Undefined at the end of a talk. */
  dialogue: Dialogue | undefined;
  quest: Quest;
  /** Undefined when the use has finished or been broken off. */
  using: Using | undefined;
  notice: Notice;
  properties: Values;
  message: GameMessage;
}
