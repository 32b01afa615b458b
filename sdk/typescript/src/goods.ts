// How goods come and go: loot, shops, trade and mail, and all that the player can do with them.
import type { Entity } from './entity.js';
import type { Point } from './game-map.js';
import type { Amounts, Destination, Economy, EnhanceOutcome, Inventory } from './items.js';
import type { Item, ItemKind, Receipt, Stack } from './items.js';
import type { Verdict } from './play.js';

/** Loot on the ground. */
export interface Drop extends Point {
  readonly id: number;
  readonly goods: string;
  readonly count: number;
  /** Until then it is reserved for someone else. */
  readonly freeAtMs: number;
  readonly expiresAtMs: number;
}

export interface Ware {
  readonly kind: string;
  readonly price: Amounts;
  /** Whether the player fails its conditions. */
  readonly withheld: boolean;
}

export interface Shop {
  readonly npc: Entity | undefined;
  readonly name: string;
  readonly wares: readonly Ware[];
  readonly buys: boolean;
  /** What a full repair costs, as a percentage of an item's value; undefined if it does none. */
  readonly repairPercent: number | undefined;
}

export interface Recipe {
  readonly id: string;
  readonly name: string;
  readonly needs: Amounts;
  readonly makes: Amounts;
  /** The kinds of NPC by whom it can be made; none for anywhere. */
  readonly at: readonly string[];
}

export interface TradeSide<Offered extends Stack = Stack> {
  readonly items: readonly Offered[];
  readonly money: Amounts;
  readonly locked: boolean;
  readonly confirmed: boolean;
}

export interface Trade {
  /** While it is `settling`, both have confirmed and the database has yet to. */
  readonly state: 'inviting' | 'invited' | 'open' | 'settling' | 'completed' | 'cancelled';
  /** Undefined if the partner is out of view, as may happen in a crowd. */
  readonly partner: Entity | undefined;
  readonly partnerId: number;
  readonly partnerName: string;
  /** It changes with each offer. */
  readonly revision: number;
  readonly mine: TradeSide<Item>;
  readonly theirs: TradeSide;
  /** Why it was cancelled, or could not be settled and is open again. For people, in English. */
  readonly message: string;
}

export interface Letter {
  readonly id: number;
  /** Whether the game wrote it. A player's letter never has this, whatever the sender's name. */
  readonly fromGame: boolean;
  readonly sender: string;
  readonly subject: string;
  readonly body: string;
  readonly items: readonly Stack[];
  readonly money: Amounts;
  /** Since 1970, and not on the zone's clock. */
  readonly sentMs: number;
  readonly expiryMs: number | undefined;
  readonly read: boolean;
  /** It is the player's own, and has come back from `sender`. */
  readonly returned: boolean;
}

/** Some of the player's letters, newest first. */
export interface MailPage {
  readonly from: number;
  readonly total: number;
  readonly letters: readonly Letter[];
}

/** What the player gives in a trade or a letter. */
export interface Parcel {
  readonly items?: readonly Item[];
  readonly money?: Amounts;
}

export interface OutgoingLetter extends Parcel {
  /** The name of a character in the realm. */
  readonly to: string;
  readonly subject: string;
  readonly body?: string;
}

/**
 * What the player holds and can do with it. An action that changes a holding is answered once the
 * database has the change, however long that takes; by then `inventory` shows it. An optional `npc`
 * is needed only if the game ties that service to NPCs.
 */
export interface Goods {
  /** Each is undefined until it arrives, which in a game with no goods is never. */
  readonly economy: Economy | undefined;
  readonly inventory: Inventory | undefined;
  /** Of every item that the server has named, by id. */
  readonly kinds: ReadonlyMap<string, ItemKind>;
  readonly drops: ReadonlyMap<number, Drop>;
  /** The trade or invitation that is under way. */
  readonly trade: Trade | undefined;
  readonly unreadLetters: number;
  /** The latest answers to `browse`, `listRecipes` and `listMail`. */
  readonly shop: Shop | undefined;
  readonly recipes: readonly Recipe[] | undefined;
  readonly mailPage: MailPage | undefined;

  /** Moves, swaps, splits, merges, equips, unequips, deposits or withdraws. */
  move(item: Item, to: Destination, npc?: Entity): Promise<Verdict>;
  use(item: Item, target?: Entity): Promise<Verdict>;
  discard(item: Item): Promise<Verdict>;
  sort(place: 'bag' | 'bank', npc?: Entity): Promise<Verdict>;
  /** Buys the `expansion` that `inventory` shows now, so a double click buys once. */
  expand(place: 'bag' | 'bank', npc?: Entity): Promise<Verdict>;
  openBank(npc?: Entity): Promise<Verdict>;
  deposit(currency: string, count: number, npc?: Entity): Promise<Verdict>;
  withdraw(currency: string, count: number, npc?: Entity): Promise<Verdict>;
  pickUp(drop: Drop): Promise<Verdict>;

  browse(npc: Entity): Promise<Verdict>;
  buy(basket: Amounts, npc: Entity): Promise<Verdict>;
  sell(items: readonly Item[], npc: Entity): Promise<Verdict>;
  buyBack(receipt: Receipt, npc: Entity): Promise<Verdict>;
  repair(item: Item | 'all', npc: Entity): Promise<Verdict>;
  listRecipes(): Promise<Verdict>;
  craft(recipe: string, times?: number, npc?: Entity): Promise<Verdict>;
  /** A try that fails is still accepted: the event `enhanced` tells how it went. */
  enhance(item: Item, npc?: Entity): Promise<Verdict>;

  /** Invites a player, or accepts that player's invitation. */
  requestTrade(player: Pick<Entity, 'id'>): Promise<Verdict>;
  /** Replaces the player's side of the trade. */
  offer(parcel: Parcel): Promise<Verdict>;
  /** Pass each the trade that the player has seen. If it has changed since, that is refused. */
  lockTrade(seen: Trade): Promise<Verdict>;
  confirmTrade(seen: Trade): Promise<Verdict>;
  /** Ends a trade, or withdraws or declines an invitation. */
  cancelTrade(): Promise<Verdict>;

  listMail(from?: number): Promise<Verdict>;
  sendLetter(letter: OutgoingLetter, npc?: Entity): Promise<Verdict>;
  handleLetter(letter: Letter, deed: LetterDeed, npc?: Entity): Promise<Verdict>;
}

/** `take` takes all of the attachments or none. Only a letter without any can be deleted. */
export type LetterDeed = 'read' | 'take' | 'return' | 'delete';

export interface GoodsEvents {
  economy: Economy;
  inventory: Inventory;
  /** Goods have come to the player from elsewhere. */
  gained: { readonly reason: string; readonly goods: Amounts };
  /** Loot came into view, or changed. */
  drop: Drop;
  dropGone: Drop;
  shop: Shop;
  recipes: readonly Recipe[];
  enhanced: {
    readonly kind: string;
    readonly id: number;
    readonly outcome: EnhanceOutcome;
    readonly enhancement: number;
  };
  /** It also comes with the `state` `completed` or `cancelled`. */
  trade: Trade;
  mailPage: MailPage;
  mail: { readonly unread: number; readonly arrived: boolean };
}
