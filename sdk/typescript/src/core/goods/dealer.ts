import { MailHandle_Deed, Place } from '#items';
import type { Entity } from '../../entity.js';
import type {
  Drop,
  Goods,
  Letter,
  LetterDeed,
  OutgoingLetter,
  Parcel,
  Trade,
} from '../../goods.js';
import type { Amounts, Destination, Item, Receipt } from '../../items.js';
import type { Verdict } from '../../play.js';
import type { Actions, Deed } from '../play/actions.js';
import type { Tell } from '../play/journal.js';
import type { Find } from '../play/translate.js';
import { whole } from '../units.js';
import { Stock } from './stock.js';

const MAX_INDEX = 2 ** 31 - 1;
const PLACES = { bag: Place.BAG, gear: Place.GEAR, bank: Place.BANK, aside: Place.ASIDE };
const LETTER_DEEDS = {
  read: MailHandle_Deed.READ,
  take: MailHandle_Deed.TAKE,
  return: MailHandle_Deed.RETURN,
  delete: MailHandle_Deed.DELETE,
};

/** Adds what the player can do with goods to what it knows of them. */
export class Dealer extends Stock implements Goods {
  #listing: Promise<Verdict> | undefined;

  constructor(
    private readonly actions: Actions,
    find: Find,
    tell: Tell,
  ) {
    super(find, tell);
  }

  move(item: Item, to: Destination, npc?: Entity): Promise<Verdict> {
    return this.#do('inventoryMove', () => ({ from: pick(item), to: slot(to), npc: npc?.id }));
  }

  use(item: Item, target?: Entity): Promise<Verdict> {
    return this.#do('inventoryUse', () => ({
      item: pick({ ...item, count: 1 }),
      target: target?.id,
    }));
  }

  discard(item: Item): Promise<Verdict> {
    return this.#do('inventoryDiscard', () => ({ item: pick(item) }));
  }

  sort(place: 'bag' | 'bank', npc?: Entity): Promise<Verdict> {
    return this.#do('inventorySort', () => ({ place: PLACES[place], npc: npc?.id }));
  }

  expand(place: 'bag' | 'bank', npc?: Entity): Promise<Verdict> {
    const slots = this.inventory?.[place]?.slots;
    return this.#do('inventoryExpand', () => ({
      place: PLACES[place],
      slots,
      npc: npc?.id,
    }));
  }

  openBank(npc?: Entity): Promise<Verdict> {
    return this.#do('openBank', () => ({ npc: npc?.id }));
  }

  deposit(currency: string, count: number, npc?: Entity): Promise<Verdict> {
    return this.#do('bankMoney', () => ({ amount: amount(currency, count), npc: npc?.id }));
  }

  withdraw(currency: string, count: number, npc?: Entity): Promise<Verdict> {
    return this.#do('bankMoney', () => ({
      amount: amount(currency, count),
      withdraw: true,
      npc: npc?.id,
    }));
  }

  pickUp(drop: Drop): Promise<Verdict> {
    return this.#do('pickUp', () => ({ drop: drop.id }));
  }

  browse(npc: Entity): Promise<Verdict> {
    return this.#do('browse', () => ({ npc: npc.id }));
  }

  buy(basket: Amounts, npc: Entity): Promise<Verdict> {
    return this.#do('buy', () => ({ basket: amounts(basket), npc: npc.id }));
  }

  sell(items: readonly Item[], npc: Entity): Promise<Verdict> {
    return this.#do('sell', () => ({ items: items.map(pick), npc: npc.id }));
  }

  buyBack({ index, stack }: Receipt, npc: Entity): Promise<Verdict> {
    return this.#do('buyBack', () => ({
      receipt: index,
      item: stack.kind,
      id: BigInt(stack.id ?? 0),
      npc: npc.id,
    }));
  }

  repair(item: Item | 'all', npc: Entity): Promise<Verdict> {
    return this.#do('repair', () => ({
      item: item === 'all' ? undefined : pick(item),
      npc: npc.id,
    }));
  }

  /** Callers share a listing that is under way, since the pages of two would mingle. */
  listRecipes(): Promise<Verdict> {
    return (this.#listing ??= this.#listRecipes(0).finally(() => (this.#listing = undefined)));
  }

  craft(recipe: string, times = 1, npc?: Entity): Promise<Verdict> {
    return this.#do('craft', () => ({ recipe, times: counted(times), npc: npc?.id }));
  }

  enhance(item: Item, npc?: Entity): Promise<Verdict> {
    return this.#do('enhance', () => ({ item: pick(item), from: item.enhancement, npc: npc?.id }));
  }

  requestTrade(player: Pick<Entity, 'id'>): Promise<Verdict> {
    return this.#do('tradeRequest', () => ({ player: player.id }));
  }

  offer(parcel: Parcel): Promise<Verdict> {
    return this.#do('tradeOffer', () => contents(parcel));
  }

  lockTrade({ revision }: Trade): Promise<Verdict> {
    return this.#do('tradeLock', () => ({ revision }));
  }

  confirmTrade({ revision }: Trade): Promise<Verdict> {
    return this.#do('tradeConfirm', () => ({ revision }));
  }

  cancelTrade(): Promise<Verdict> {
    return this.#do('tradeCancel', () => ({}));
  }

  listMail(from = 0): Promise<Verdict> {
    return this.#do('mailList', () => ({ from: whole('An index', from, 0, MAX_INDEX) }));
  }

  sendLetter(letter: OutgoingLetter, npc?: Entity): Promise<Verdict> {
    const { to, subject, body } = letter;
    return this.#do('mailSend', () => ({ to, subject, body, ...contents(letter), npc: npc?.id }));
  }

  handleLetter({ id }: Letter, deed: LetterDeed, npc?: Entity): Promise<Verdict> {
    // On the wire, a deed that is left out would be a reading.
    if (!Object.hasOwn(LETTER_DEEDS, deed)) throw new TypeError(`a letter has no deed ${deed}`);
    return this.#do('mailHandle', () => ({
      letter: BigInt(id),
      deed: LETTER_DEEDS[deed],
      npc: npc?.id,
    }));
  }

  async #listRecipes(from: number): Promise<Verdict> {
    const verdict = await this.#do('listRecipes', () => ({ from }));
    return verdict.accepted && this.nextRecipe > from
      ? this.#listRecipes(this.nextRecipe)
      : verdict;
  }

  /** Players type counts, so a bad one is a refusal like any other. */
  #do<Case extends Deed['case']>(
    kind: Case,
    write: () => Extract<Deed, { case: Case }>['value'],
  ): Promise<Verdict> {
    try {
      return this.actions.add({ case: kind, value: write() } as Deed);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return Promise.resolve({ accepted: false, code: 'INVALID', message: `${error.message}.` });
    }
  }
}

function counted(count: number): bigint {
  return BigInt(whole('A count', count, 1, Number.MAX_SAFE_INTEGER));
}

function slot(to: Destination) {
  return {
    place: PLACES[to.place],
    index: 'index' in to ? whole('An index', to.index, 0, MAX_INDEX) : undefined,
    gear: 'gear' in to ? to.gear : undefined,
  };
}

function pick(item: Item) {
  const { kind, count, id = 0 } = item;
  return { slot: slot(item.slot), count: counted(count), item: kind, id: BigInt(id) };
}

function amount(goods: string, count: number) {
  return { goods, count: counted(count) };
}

/** What there is none of is left out. */
function amounts(from: Amounts) {
  return Object.entries(from).flatMap(([goods, count]) =>
    count === 0 ? [] : amount(goods, count),
  );
}

function contents({ items = [], money = {} }: Parcel) {
  return { items: items.map(pick), money: amounts(money) };
}
