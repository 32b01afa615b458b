import type { Drops, InventoryUpdate, Recipes } from '#items';
import type { Drop, MailPage, Recipe, Shop, Trade } from '../../goods.js';
import type { Economy, Inventory, ItemKind } from '../../items.js';
import type { Message } from '../../wire/frames.js';
import type { Tell } from '../play/journal.js';
import type { Find } from '../play/translate.js';
import { Holdings } from './holdings.js';
import { toDrop, toEconomy, toKind, toLetter, toOutcome } from './translate.js';
import { toRecipe, toShop, toTrade } from './translate.js';

const OUTCOME_UNKNOWN = 'The trade was cut short. Look in your bag to see whether it went through.';

/** What the server has told the player of goods. */
export class Stock {
  economy: Economy | undefined;
  inventory: Inventory | undefined;
  trade: Trade | undefined;
  unreadLetters = 0;
  shop: Shop | undefined;
  recipes: readonly Recipe[] | undefined;
  mailPage: MailPage | undefined;
  /** After a reload each stays until it is replaced, so that what is on show keeps its name. */
  readonly kinds = new Map<string, ItemKind>();
  readonly drops = new Map<number, Drop>();
  #holdings = new Holdings();
  /** The start of a list whose later pages have yet to come. */
  #someRecipes: Recipe[] = [];

  constructor(
    private readonly find: Find,
    private readonly tell: Tell,
  ) {}

  /** Where the next page of recipes starts; 0 if the list is whole. */
  protected get nextRecipe(): number {
    return this.#someRecipes.length;
  }

  receive({ case: kind, value }: Message): void {
    switch (kind) {
      case 'inventorySetup':
        this.tell('economy', (this.economy = toEconomy(value)));
        break;
      case 'itemKind':
        this.kinds.set(value.id, toKind(value));
        break;
      case 'inventoryUpdate':
        this.#update(value);
        break;
      case 'gained': {
        const goods = Object.fromEntries(value.goods.map((it) => [it.goods, Number(it.count)]));
        this.tell('gained', { reason: value.reason, goods });
        break;
      }
      case 'drops':
        this.#scatter(value);
        break;
      case 'shop':
        this.tell('shop', (this.shop = toShop(value, this.find)));
        break;
      case 'recipes':
        this.#addRecipes(value);
        break;
      case 'enhanced': {
        const { item, enhancement } = value;
        const outcome = toOutcome(value.outcome);
        this.tell('enhanced', { kind: item, id: Number(value.id), outcome, enhancement });
        break;
      }
      case 'trade': {
        const trade = toTrade(value, this.find);
        this.trade = trade.state === 'completed' || trade.state === 'cancelled' ? undefined : trade;
        this.tell('trade', trade);
        break;
      }
      case 'mailPage':
        this.mailPage = {
          from: value.from,
          total: value.total,
          letters: value.letters.map(toLetter),
        };
        this.tell('mailPage', this.mailPage);
        break;
      case 'mailNotice':
        this.unreadLetters = value.unread;
        this.tell('mail', { unread: value.unread, arrived: value.arrived });
        break;
    }
  }

  /** Ends what does not follow the character into another session. */
  takeDown(): void {
    const { trade } = this;
    this.trade = undefined;
    const message = trade?.state === 'settling' ? OUTCOME_UNKNOWN : '';
    if (trade) this.tell('trade', { ...trade, state: 'cancelled', message });
    for (const drop of this.drops.values()) {
      this.drops.delete(drop.id);
      this.tell('dropGone', drop);
    }
  }

  #update(update: InventoryUpdate): void {
    if (update.reset) this.#holdings = new Holdings();
    this.#holdings.apply(update);
    if (update.more) return;
    this.inventory = this.#holdings.snapshot(this.economy?.currencies.keys() ?? []);
    this.tell('inventory', this.inventory);
  }

  #scatter({ drops, gone }: Drops): void {
    for (const id of gone) {
      const drop = this.drops.get(id);
      this.drops.delete(id);
      if (drop) this.tell('dropGone', drop);
    }
    for (const drop of drops.map(toDrop)) {
      this.drops.set(drop.id, drop);
      this.tell('drop', drop);
    }
  }

  #addRecipes({ from, total, recipes }: Recipes): void {
    const list = [...this.#someRecipes.slice(0, from), ...recipes.map(toRecipe)];
    const whole = recipes.length === 0 || from + recipes.length >= total;
    this.#someRecipes = whole ? [] : list;
    if (whole) this.tell('recipes', (this.recipes = list));
  }
}
