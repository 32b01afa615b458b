// Between the wire's messages about goods and the API's shapes. No number in them reaches 2⁵³.
import type * as wire from '#items';
import { Place } from '#items';
import type { Drop, Letter, Recipe, Shop, Trade, TradeSide } from '../../goods.js';
import type { Amounts, Destination, Economy, EnhanceOutcome, Item } from '../../items.js';
import type { ItemKind, Slot, Stack } from '../../items.js';
import { TICK_MS } from '../../wire/state.js';
import { named, toValues, type Find } from '../play/translate.js';
import { toPoint, whole } from '../units.js';

// Each is in the order of its enum.
const PLACES = ['bag', 'gear', 'bank', 'aside'] as const;
const BINDINGS = ['never', 'pickup', 'equip'] as const;
const OUTCOMES = ['raised', 'kept', 'lowered', 'destroyed'] as const;
const TRADE_STATES = ['cancelled', 'inviting', 'invited', 'open', 'settling', 'completed'] as const;

export function toAmounts(from: Record<string, bigint>): Amounts {
  return Object.fromEntries(Object.entries(from).map(([id, count]) => [id, Number(count)]));
}

export function toEconomy(from: wire.InventorySetup): Economy {
  const currencies = from.currencies.map(({ id, name, family, tradable, max }) => {
    return [id, { id, name, family, tradable, max: Number(max) }] as const;
  });
  return {
    currencies: new Map(currencies),
    gearSlots: new Map(from.gearSlots.map(({ id, name }) => [id, name])),
    bankAtNpc: from.bankAtNpc,
    mailAtNpc: from.mailAtNpc,
    postage: toAmounts(from.postage),
    npcRange: from.npcRange / 1000,
    pickUpRange: from.pickUpRange / 1000,
    tradeRange: from.tradeRange / 1000,
  };
}

export function toKind(from: wire.ItemKind): ItemKind {
  const { id, name, description, icon, rarity, colour, stack, level, classes, gearSlots } = from;
  const { durability, usable, data, enhanceAtNpc } = from;
  return {
    ...{ id, name, description, icon, rarity, colour, stack, level, classes, gearSlots },
    ...{ durability, usable, data, enhanceAtNpc },
    binding: named(BINDINGS, from.binding) ?? 'never',
    attributes: from.attributes.map(({ id, name, least, most }) => ({ id, name, least, most })),
    ability: from.ability || undefined,
    value: toAmounts(from.value),
    enhancements: from.enhancements.map(({ cost, chance, failure }) => {
      return { cost: toAmounts(cost), chance, failure: toOutcome(failure) };
    }),
  };
}

export function toOutcome(from: wire.Enhanced_Outcome): EnhanceOutcome {
  return named(OUTCOMES, from) ?? 'kept';
}

export function toStack(from: wire.Stack): Stack {
  const { bound, attributes, wear, enhancement } = from;
  return {
    ...{ bound, attributes, wear, enhancement },
    kind: from.item,
    count: Number(from.count),
    id: Number(from.id) || undefined,
    data: toValues(from.data),
  };
}

/** Gives undefined for a place that is newer than this SDK. */
export function toSlot(from: wire.Slot | undefined): Slot | undefined {
  const place = from && named(PLACES, from.place);
  if (!place) return undefined;
  return place === 'gear' ? { place, gear: from.gear } : { place, index: from.index ?? 0 };
}

export function toItem(from: wire.InventoryUpdate_Content): Item | undefined {
  const slot = toSlot(from.slot);
  return slot && from.stack && { ...toStack(from.stack), slot };
}

export function toDrop({ id, at, goods, freeTick, expiryTick }: wire.Drops_Drop): Drop {
  return {
    id,
    ...toPoint(at ?? { x: 0, y: 0, z: 0 }),
    goods: goods?.goods ?? '',
    count: Number(goods?.count ?? 0),
    freeAtMs: freeTick * TICK_MS,
    expiresAtMs: expiryTick * TICK_MS,
  };
}

export function toShop({ npc, name, wares, buys, repairPercent }: wire.Shop, find: Find): Shop {
  return {
    ...{ name, buys, repairPercent },
    npc: find(npc),
    wares: wares.map(({ item, price, withheld }) => {
      return { kind: item, price: toAmounts(price), withheld };
    }),
  };
}

export function toRecipe({ id, name, needs, makes, at }: wire.Recipes_Recipe): Recipe {
  return { id, name, needs: toAmounts(needs), makes: toAmounts(makes), at };
}

export function toTrade(from: wire.Trade, find: Find): Trade {
  const { partnerName, revision, message } = from;
  return {
    ...{ partnerName, revision, message },
    state: named(TRADE_STATES, from.state) ?? 'settling', // It asks nothing, and promises nothing.
    partner: find(from.partner),
    partnerId: from.partner,
    mine: toSide(from.mine, toItem),
    theirs: toSide(from.theirs, ({ stack }) => stack && toStack(stack)),
  };
}

function toSide<Offered extends Stack>(
  from: wire.Trade_Side | undefined,
  read: (content: wire.InventoryUpdate_Content) => Offered | undefined,
): TradeSide<Offered> {
  return {
    items: from?.items.map(read).filter((item) => item !== undefined) ?? [],
    money: toAmounts(from?.money ?? {}),
    locked: from?.locked ?? false,
    confirmed: from?.confirmed ?? false,
  };
}

export function toLetter(from: wire.MailPage_Letter): Letter {
  const { fromGame, sender, subject, body, read, returned } = from;
  return {
    ...{ fromGame, sender, subject, body, read, returned },
    id: Number(from.id),
    items: from.items.map(toStack),
    money: toAmounts(from.money),
    sentMs: Number(from.sentMs),
    expiryMs: Number(from.expiryMs) || undefined,
  };
}

export function fromCount(count: number): bigint {
  return BigInt(whole('A count', count, 1, Number.MAX_SAFE_INTEGER));
}

export function fromIndex(index: number): number {
  return whole('An index', index, 0, 2 ** 31 - 1);
}

export function fromPlace(place: Slot['place']): Place {
  return { bag: Place.BAG, gear: Place.GEAR, bank: Place.BANK, aside: Place.ASIDE }[place];
}

export function fromSlot(to: Destination) {
  return {
    place: fromPlace(to.place),
    index: 'index' in to ? fromIndex(to.index) : undefined,
    gear: 'gear' in to ? to.gear : undefined,
  };
}

export function fromItem({ slot, kind, count, id = 0 }: Item) {
  return { slot: fromSlot(slot), count: fromCount(count), item: kind, id: BigInt(id) };
}

export function fromAmount(goods: string, count: number) {
  return { goods, count: fromCount(count) };
}
