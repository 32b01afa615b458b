// Between the wire's messages about social life and the API's shapes.
import type * as wire from '#social';
import type { ChatLine, ItemLink } from '../../chat.js';
import type { GuildBank, GuildMember, GuildRank, RankDraft } from '../../guild.js';
import type { Activity, Contact, MemberVitals, Person, Search } from '../../social.js';
import { WHOLE } from '../../wire/state.js';
import { toAmounts, toKind, toStack } from '../goods/translate.js';
import { named } from '../play/translate.js';
import { toPoint, whole } from '../units.js';

/** Stands for a link in the text of a line. */
export const LINK = '\uFFFC';

// Each is in the order of its enum.
const SOURCES = ['player', 'game', 'operator'] as const;
const PRESENCES = ['offline', 'online', 'travelling'] as const;
const TIES = ['friend', 'requested', 'requesting', 'blocked'] as const;
const SEARCH_STATES = [undefined, 'queued', 'matched', 'ready'] as const;
const PERMISSIONS = [
  ...([undefined, 'speak', 'invite', 'kick', 'setRank', 'setMotd', 'setNote'] as const),
  ...(['deposit', 'withdraw'] as const),
];

export function toLine(from: wire.ChatLine): Omit<ChatLine, 'past' | 'speaker'> {
  const { channel, sender, staff, to, emote } = from;
  const parts = from.text
    .split(LINK)
    .flatMap((words, index) => [index > 0 ? toLink(from.links[index - 1]) : '', words])
    .filter((part) => part !== '');
  return {
    ...{ channel, sender, staff, to, emote, parts },
    id: Number(from.id),
    source: named(SOURCES, from.source) ?? 'player', // A source that is unknown earns no trust.
    text: parts.map((part) => (typeof part === 'string' ? part : `[${part.kind.name}]`)).join(''),
    sentMs: Number(from.sentMs),
  };
}

function toLink(from: wire.ChatLine_Link | undefined): ItemLink | '' {
  return from?.stack && from.kind ? { stack: toStack(from.stack), kind: toKind(from.kind) } : '';
}

export function toPerson({ name, kind, level, ...from }: wire.Person): Person {
  return {
    ...{ name, kind, level },
    presence: named(PRESENCES, from.presence) ?? 'online',
    map: from.map || undefined,
    layer: from.layer || undefined,
    lastSeenMs: Number(from.lastSeenMs) || undefined,
  };
}

/** Gives undefined for a tie that is newer than this SDK. */
export function toContact(from: wire.Contacts_Contact): Contact | undefined {
  const tie = named(TIES, from.tie);
  return tie && from.person && { ...toPerson(from.person), tie };
}

/** A copy of a list by name, with some changes. */
export function updated<Entry extends Person>(
  before: ReadonlyMap<string, Entry> | undefined,
  changed: readonly Entry[],
  removed: readonly string[],
): ReadonlyMap<string, Entry> {
  const after = new Map(before);
  for (const name of removed) after.delete(name);
  for (const entry of changed) after.set(entry.name, entry);
  return after;
}

export function toVitals({ health, at, entity }: wire.PartyVitals_Member): MemberVitals {
  return { health: health / WHOLE, at: at && toPoint(at), entityId: entity || undefined };
}

export function toActivity(from: wire.Activities_Activity): Activity {
  const { id, name, description, refusal } = from;
  const roles = from.roles.map(({ id, name, count, allowed, waiting }) => {
    return { id, name, count, allowed, waiting };
  });
  return { id, name, description, roles, refusal };
}

export function toSearch(from: wire.Finder): Search | undefined {
  const { activity, activityName, roles, size, accepted } = from;
  const state = named(SEARCH_STATES, from.state);
  const match =
    state === 'queued' ? undefined : { size, accepted, expiryMs: Number(from.expiryMs) };
  return state && { state, activity, activityName, roles, sinceMs: Number(from.sinceMs), match };
}

export function toRank({ id, name, ...from }: wire.GuildRank): GuildRank {
  return {
    ...{ id, name },
    permissions: from.permissions.flatMap((permission) => named(PERMISSIONS, permission) ?? []),
    itemsADay: Number(from.itemsADay),
    moneyADay: toAmounts(from.moneyADay),
  };
}

export function fromRank({ id = 0, name, permissions, itemsADay = 0, moneyADay = {} }: RankDraft) {
  const limit = (count: number) => BigInt(whole('A limit', count, 0, Number.MAX_SAFE_INTEGER));
  const money = Object.entries(moneyADay).map(([goods, count]) => [goods, limit(count)] as const);
  return {
    id: rankId(id),
    name,
    permissions: permissions.map((permission) => {
      const number = PERMISSIONS.indexOf(permission);
      if (number < 1) throw new TypeError(`a rank has no permission ${permission}`);
      return number;
    }),
    itemsADay: limit(itemsADay),
    moneyADay: Object.fromEntries(money),
  };
}

export function rankId(id: number): number {
  return whole("A rank's id", id, 0, 0xffff_ffff);
}

export function toMember({ person, rank, note }: wire.GuildRoster_Member): GuildMember | undefined {
  return person && { ...toPerson(person), rank: rank || undefined, note };
}

export function toBank({ slots, money, allowance, ...from }: wire.GuildBank): GuildBank {
  const items = from.items.flatMap(({ slot, stack }) =>
    stack ? { ...toStack(stack), index: slot?.index ?? 0 } : [],
  );
  return {
    slots,
    items: new Map(items.map((item) => [item.index, item])),
    money: toAmounts(money),
    allowance: allowance && { items: Number(allowance.items), money: toAmounts(allowance.money) },
    log: from.log.flatMap(({ name, goods, atMs }) =>
      goods ? { name, goods: goods.goods, count: Number(goods.count), atMs: Number(atMs) } : [],
    ),
  };
}
