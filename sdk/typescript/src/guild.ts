// Guilds and their banks. Every time is in milliseconds since 1970, and not on the zone's clock.
import type { Entity } from './entity.js';
import type { Amounts, Item, Stack } from './items.js';
import type { Verdict } from './play.js';
import type { Person } from './social.js';

/** What is done to a member can be done only to one of a lower rank. Anyone may set its own note. */
export type GuildPermission =
  'speak' | 'invite' | 'kick' | 'setRank' | 'setMotd' | 'setNote' | 'deposit' | 'withdraw';

export interface GuildRank {
  readonly id: number;
  readonly name: string;
  readonly permissions: readonly GuildPermission[];
  /** With `withdraw`, what a member may take from the bank. The leader has no limit. */
  readonly itemsADay: number;
  readonly moneyADay: Amounts;
}

/** One without an `id` is new. */
export type RankDraft = Pick<GuildRank, 'name' | 'permissions'> & Partial<GuildRank>;

export interface GuildMember extends Person {
  /** The id of its rank. Undefined for one who has only been invited. */
  readonly rank: number | undefined;
  readonly note: string;
}

export interface GuildInvitation {
  readonly guild: string;
  readonly from: string;
  readonly expiryMs: number;
}

/** A stack in the guild's bank. To take a part, pass `{ ...item, count }`. */
export interface GuildItem extends Stack {
  readonly index: number;
}

export interface GuildBank {
  readonly slots: number;
  /** By index. */
  readonly items: ReadonlyMap<number, GuildItem>;
  readonly money: Amounts;
  /** What the player may still take today. Undefined if there is no limit. */
  readonly allowance: { readonly items: number; readonly money: Amounts } | undefined;
  /** Newest first. A count is below zero if the goods were taken out. */
  readonly log: readonly {
    readonly name: string;
    readonly goods: string;
    readonly count: number;
    readonly atMs: number;
  }[];
}

export interface Guild {
  /** Undefined if the player is in no guild. */
  readonly name: string | undefined;
  /** The message of the day. */
  readonly motd: string;
  readonly leader: string | undefined;
  /** Highest first. The first is the leader's alone, and newcomers get the last. */
  readonly ranks: readonly GuildRank[];
  /** The player's own. */
  readonly rank: GuildRank | undefined;
  readonly size: number;
  readonly capacity: number;
  /** The player's own. */
  readonly invitations: readonly GuildInvitation[];
  /**
   * By name, between `openRoster` and `closeRoster`. A change makes a new map, in which those that
   * have not changed are the same objects.
   */
  readonly roster: ReadonlyMap<string, GuildMember> | undefined;
  /** As it was when the server last said. Undefined until `openBank`. */
  readonly bank: GuildBank | undefined;

  create(name: string): Promise<Verdict>;
  invite(name: string): Promise<Verdict>;
  /** Takes an invitation back. */
  withdraw(name: string): Promise<Verdict>;
  accept(guild: string): Promise<Verdict>;
  decline(guild: string): Promise<Verdict>;
  leave(): Promise<Verdict>;
  kick(name: string): Promise<Verdict>;
  setRank(name: string, rank: number): Promise<Verdict>;
  passLead(name: string): Promise<Verdict>;
  setMotd(text: string): Promise<Verdict>;
  setNote(name: string, text: string): Promise<Verdict>;
  /** Replaces all of them, highest first. */
  setRanks(ranks: readonly RankDraft[]): Promise<Verdict>;
  /** The guild's name confirms it. */
  disband(guild: string): Promise<Verdict>;
  /** Asks for `roster`, and for its changes from then on, in any zone. */
  openRoster(): Promise<Verdict>;
  closeRoster(): Promise<Verdict>;

  // An `npc` is as for the player's own bank. Between two zones each of these gives `CLOSED`.

  /** Asks for `bank`, and for what other members change, for five minutes or until a journey. */
  openBank(npc?: Entity): Promise<Verdict>;
  depositItem(item: Item, npc?: Entity): Promise<Verdict>;
  withdrawItem(item: GuildItem, npc?: Entity): Promise<Verdict>;
  depositMoney(currency: string, count: number, npc?: Entity): Promise<Verdict>;
  withdrawMoney(currency: string, count: number, npc?: Entity): Promise<Verdict>;
}

export interface GuildEvents {
  /** Anything in it but `roster` and `bank` changed. */
  guild: Guild;
  roster: ReadonlyMap<string, GuildMember>;
  guildBank: GuildBank;
}
