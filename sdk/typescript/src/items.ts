// What a player can hold. Goods are items and currencies, which share one set of ids.
import type { Values } from './play.js';

/** Counts, by the id of an item or a currency. */
export type Amounts = Readonly<Record<string, number>>;

/** What an NPC does for those who stand by it. */
export type Service = 'vendor' | 'bank' | 'mail' | 'craft' | 'enhance';

export interface Currency {
  readonly id: string;
  readonly name: string;
  /** Whether the account's characters share it. */
  readonly family: boolean;
  /** Whether it can be traded, mailed and banked. */
  readonly tradable: boolean;
  readonly max: number;
}

/** What holds for all of a game's goods. A reload of the rules may replace it at any time. */
export interface Economy {
  readonly currencies: ReadonlyMap<string, Currency>;
  /** The name of each, by id. */
  readonly gearSlots: ReadonlyMap<string, string>;
  /** Whether each is to be had only by an NPC. */
  readonly bankAtNpc: boolean;
  readonly mailAtNpc: boolean;
  readonly postage: Amounts;
  readonly npcRange: number;
  readonly pickUpRange: number;
  readonly tradeRange: number;
}

export type EnhanceOutcome = 'raised' | 'kept' | 'lowered' | 'destroyed';

export interface EnhanceStep {
  /** It is paid whatever comes of the try. */
  readonly cost: Amounts;
  /** A percentage. */
  readonly chance: number;
  readonly failure: EnhanceOutcome;
}

export interface ItemKind {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** The game's word for how to draw it. */
  readonly icon: string;
  readonly rarity: string;
  /** Of its rarity, as #rrggbb. */
  readonly colour: string;
  /** The most in a slot; 0 if the game no longer has the item. */
  readonly stack: number;
  readonly binding: 'never' | 'pickup' | 'equip';
  readonly level: number;
  /** The names of the classes that can use it; none for all. */
  readonly classes: readonly string[];
  readonly gearSlots: readonly string[];
  /** What a new one may add. */
  readonly attributes: readonly {
    readonly id: string;
    readonly name: string;
    readonly least: number;
    readonly most: number;
  }[];
  /** The wear at which it breaks; 0 if it never wears. */
  readonly durability: number;
  readonly usable: boolean;
  /** The ability whose `readyAtMs` it shares. */
  readonly ability: string | undefined;
  /** What a vendor pays for one. */
  readonly value: Amounts;
  readonly data: Readonly<Record<string, string>>;
  /** The step up from each `enhancement`. */
  readonly enhancements: readonly EnhanceStep[];
  readonly enhanceAtNpc: boolean;
}

export interface Stack {
  /** A key of `Goods.kinds`. */
  readonly kind: string;
  readonly count: number;
  readonly bound: boolean;
  /** Only of an item that does not stack. No other has ever had it. */
  readonly id: number | undefined;
  /** All that it adds when it is worn. */
  readonly attributes: Readonly<Record<string, number>>;
  /** The durability that it has lost. */
  readonly wear: number;
  readonly enhancement: number;
  readonly data: Values;
}

export type Slot =
  | { readonly place: 'bag' | 'bank' | 'aside'; readonly index: number }
  | { readonly place: 'gear'; readonly gear: string };

/** A slot, or a place alone for wherever the item fits. */
export type Destination = Slot | { readonly place: 'bag' | 'bank' | 'gear' };

/**
 * A stack that the player holds. An action on one is refused as `CHANGED` if its slot has come to
 * hold something else. To act on a part, pass `{ ...item, count }`.
 */
export interface Item extends Stack {
  readonly slot: Slot;
}

/** A bag or a bank. */
export interface Space {
  readonly slots: number;
  /** By index. */
  readonly items: ReadonlyMap<number, Item>;
  readonly expansion: { readonly slots: number; readonly price: Amounts } | undefined;
}

/** A sale that can be undone. */
export interface Receipt {
  readonly index: number;
  readonly stack: Stack;
  readonly price: Amounts;
}

/** What the database holds for the player. A change makes a new object. */
export interface Inventory {
  readonly bag: Space;
  /** By gear slot. */
  readonly gear: ReadonlyMap<string, Item>;
  /** Undefined until `openBank`. */
  readonly bank: Space | undefined;
  /** Items that the game no longer has, or that have no room. */
  readonly aside: readonly Item[];
  /** Each has every currency. */
  readonly money: Amounts;
  readonly banked: Amounts;
  /** Newest first. */
  readonly receipts: readonly Receipt[];
}
