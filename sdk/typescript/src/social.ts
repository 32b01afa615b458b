// Friends, parties and the group finder. A character is named by its name, in any letter case.
// Every time is in milliseconds since 1970, and not on the zone's clock.
import type { Point } from './game-map.js';
import type { Verdict } from './play.js';

/** A character, on whichever node it is or none. */
export interface Person {
  readonly name: string;
  /** The id of its class. */
  readonly kind: string;
  readonly level: number;
  /** One who is `travelling` is between two zones, and will hear what is said to it. */
  readonly presence: 'offline' | 'online' | 'travelling';
  /** Undefined if it is offline, or the player may not know. */
  readonly map: string | undefined;
  /** Undefined also in an instance. */
  readonly layer: number | undefined;
  /** When it last played, if it is offline and ever has. */
  readonly lastSeenMs: number | undefined;
}

/** Only a friend's presence and location are known. */
export interface Contact extends Person {
  /** The player has `requested` it and waits; one that is `requesting` awaits the player's answer. */
  readonly tie: 'friend' | 'requested' | 'requesting' | 'blocked';
}

export interface Contacts {
  /** By name. A change makes a new map, in which those that have not changed are the same objects. */
  readonly all: ReadonlyMap<string, Contact>;

  /** Asks to be friends. The request waits for one who is offline. */
  request(name: string): Promise<Verdict>;
  accept(name: string): Promise<Verdict>;
  reject(name: string): Promise<Verdict>;
  /** Takes a request back. */
  withdraw(name: string): Promise<Verdict>;
  /** Ends a friendship. */
  remove(name: string): Promise<Verdict>;
  block(name: string): Promise<Verdict>;
  unblock(name: string): Promise<Verdict>;
}

export type LootRule = 'roundRobin' | 'freeForAll' | 'leader';

export interface PartyMember extends Person {
  /** The id of the role that the group finder gave it, if any. */
  readonly role: string | undefined;
}

/** How a member who is online is doing. */
export interface MemberVitals {
  /** From 0 for dead to 1 for whole. */
  readonly health: number;
  /** On its own map, to about a metre. */
  readonly at: Point | undefined;
  /** If it is in the player's zone. `GameClient.entities` has it only while it is in view. */
  readonly entityId: number | undefined;
}

export interface PartyInvitation {
  readonly from: string;
  readonly expiryMs: number;
}

export interface Party {
  /** In the order in which they joined, the player too. Empty if the player is in no party. */
  readonly members: readonly PartyMember[];
  readonly leader: string | undefined;
  readonly loot: LootRule;
  readonly capacity: number;
  /** By name. */
  readonly vitals: ReadonlyMap<string, MemberVitals>;
  /** Those whom the party, or a player who has none yet, has invited. */
  readonly invited: readonly string[];
  /** The player's own. */
  readonly invitations: readonly PartyInvitation[];

  invite(name: string): Promise<Verdict>;
  /** Takes an invitation back. */
  withdraw(name: string): Promise<Verdict>;
  accept(from: string): Promise<Verdict>;
  decline(from: string): Promise<Verdict>;
  leave(): Promise<Verdict>;
  kick(name: string): Promise<Verdict>;
  passLead(name: string): Promise<Verdict>;
  setLoot(rule: LootRule): Promise<Verdict>;
  /** Goes to the leader's layer of this map. */
  joinLeader(): Promise<Verdict>;
}

/** Something that the group finder queues players for. */
export interface Activity {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly roles: readonly {
    readonly id: string;
    readonly name: string;
    /** How many a match has. */
    readonly count: number;
    /** Whether the player's class may take it. */
    readonly allowed: boolean;
    /** How many in the queue would. */
    readonly waiting: number;
  }[];
  /** For people: why the player cannot join it. Empty if it can. */
  readonly refusal: string;
}

/** The player's place in the group finder. */
export interface Search {
  /** A match is `matched` while it awaits the player's answer, and `ready` while it awaits others'. */
  readonly state: 'queued' | 'matched' | 'ready';
  readonly activity: string;
  readonly activityName: string;
  /** The ids of those that the player offered; in a match, of the one that it was given. */
  readonly roles: readonly string[];
  readonly sinceMs: number;
  readonly match:
    { readonly size: number; readonly accepted: number; readonly expiryMs: number } | undefined;
}

export interface Finder {
  /** The latest answer to `list`. */
  readonly activities: readonly Activity[] | undefined;
  /** Undefined if the player is not queued. */
  readonly search: Search | undefined;

  list(): Promise<Verdict>;
  /** Queues for an activity, in any of some roles. */
  join(activity: string, roles: readonly string[]): Promise<Verdict>;
  leave(): Promise<Verdict>;
  /** Each answers a match. */
  accept(): Promise<Verdict>;
  decline(): Promise<Verdict>;
}

export interface SocialEvents {
  contacts: Contacts['all'];
  /** Anything in it but `vitals` changed. */
  party: Party;
  vitals: Party['vitals'];
  activities: readonly Activity[];
  /** Undefined when the player is no longer queued. */
  search: Search | undefined;
}
