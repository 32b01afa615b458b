import type { Amounts, Destination, GameClient, Item, ItemKind, Slot, Stack } from '@throng/client';
import { inWords } from '../dom.js';
import { iconFor } from './icons.js';

/** Some goods to show. A ware, an ingredient or a drop has no more than a kind and a count. */
export type Sample = Pick<Stack, 'kind' | 'count'> & Partial<Stack> & { readonly slot?: Slot };

const MONEY_COLOUR = '#ffc75f';
/** They tell the currencies apart, in the game's order. */
const COIN_TINTS = ['#f5c24c', '#6fd0e8', '#c08af0', '#7fd67a', '#f08a8a'];

export const figure = (value: number) => value.toLocaleString('en', { maximumFractionDigits: 2 });

/** The names, pictures and colours of a game's goods, and how many of each the player has. */
export class Catalogue {
  /** @param linked a kind that came with a link in the chat, and that the game may not have named */
  constructor(
    private readonly game: Pick<GameClient, 'goods' | 'sheet' | 'growth'>,
    private readonly linked?: ItemKind,
  ) {}

  kind(goods: string): ItemKind | undefined {
    return goods === this.linked?.id ? this.linked : this.game.goods.kinds.get(goods);
  }

  isMoney(goods: string): boolean {
    return this.game.goods.economy?.currencies.has(goods) ?? false;
  }

  name(goods: string): string {
    const known = this.game.goods.economy?.currencies.get(goods) ?? this.kind(goods);
    return known?.name ?? inWords(goods);
  }

  /** Such as "Iron Sword +2". */
  title({ kind, enhancement }: Sample): string {
    return this.name(kind) + (enhancement ? ` +${enhancement}` : '');
  }

  /** Such as "Iron Sword +2", "Sage × 3" or "40 Gold". */
  label(sample: Sample): string {
    if (this.isMoney(sample.kind)) return `${figure(sample.count)} ${this.name(sample.kind)}`;
    return this.title(sample) + (sample.count > 1 ? ` × ${figure(sample.count)}` : '');
  }

  list(amounts: Amounts): string {
    const labels = samplesOf(amounts).map((sample) => this.label(sample));
    return labels.join(', ') || 'nothing';
  }

  /** As #rrggbb. */
  colour(goods: string): string {
    const colour = this.isMoney(goods) ? MONEY_COLOUR : this.kind(goods)?.colour;
    return colour && /^#[\da-f]{6}$/i.test(colour) ? colour : '#ffffff';
  }

  icon(goods: string): SVGElement {
    const place = [...(this.game.goods.economy?.currencies.keys() ?? [])].indexOf(goods);
    if (place >= 0) return iconFor([goods], 'coin', COIN_TINTS[place % COIN_TINTS.length]);
    return iconFor([this.kind(goods)?.icon ?? '', goods, this.name(goods)], 'pouch');
  }

  /** What the player can spend: its money, and what is in its bag. */
  held(goods: string): number {
    const { inventory } = this.game.goods;
    if (this.isMoney(goods)) return inventory?.money[goods] ?? 0;
    const items = [...(inventory?.bag.items.values() ?? [])];
    return items.reduce((sum, { kind, count }) => sum + (kind === goods ? count : 0), 0);
  }

  /** How many times over the player could pay a price. */
  affords(price: Amounts): number {
    return Math.min(
      ...samplesOf(price).map(({ kind, count }) => Math.floor(this.held(kind) / count)),
    );
  }

  /** What a move would bind: the item that is put on, or one that takes its place by a swap. */
  boundBy(item: Item, to: Destination): Item | undefined {
    const swaps = item.slot.place === 'gear' && 'index' in to;
    const worn = to.place === 'gear' ? item : swaps ? this.at(to) : undefined;
    return worn && !worn.bound && this.kind(worn.kind)?.binding === 'equip' ? worn : undefined;
  }

  at(slot: Slot): Item | undefined {
    const { inventory } = this.game.goods;
    if (slot.place === 'gear') return inventory?.gear.get(slot.gear);
    if (slot.place !== 'aside') return inventory?.[slot.place]?.items.get(slot.index);
    return inventory?.aside.find((item) => slotKey(item.slot) === slotKey(slot));
  }

  /** Which of an item's requirements the character fails. */
  unmet({ level, classes }: ItemKind): { level: boolean; classes: boolean } {
    const { growth, sheet } = this.game;
    return {
      level: level > (growth?.level ?? 1),
      classes: classes.length > 0 && !classes.includes(sheet?.className ?? ''),
    };
  }
}

export function samplesOf(amounts: Amounts): Sample[] {
  return Object.entries(amounts).flatMap(([kind, count]) => (count > 0 ? { kind, count } : []));
}

export function slotKey(slot: Slot): string {
  return `${slot.place} ${slot.place === 'gear' ? slot.gear : slot.index}`;
}
