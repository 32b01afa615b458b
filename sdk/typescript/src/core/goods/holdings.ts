import type { InventoryUpdate, InventoryUpdate_Content, InventoryUpdate_Space } from '#items';
import type { Amounts, Inventory, Item, Receipt, Space } from '../../items.js';
import { toAmounts, toItem, toSlot, toStack } from './translate.js';

/** Adds up the server's updates. Nobody sees it between the parts of one. */
export class Holdings {
  readonly #items = {
    bag: new Map<number, Item>(),
    bank: new Map<number, Item>(),
    aside: new Map<number, Item>(),
  };
  readonly #gear = new Map<string, Item>();
  #bag: InventoryUpdate_Space | undefined;
  #bank: InventoryUpdate_Space | undefined;
  #money: Amounts = {};
  #banked: Amounts = {};
  #receipts: readonly Receipt[] = [];

  apply({ slots, money, banked, bag, bank, receipts }: InventoryUpdate): void {
    for (const content of slots) this.#put(content);
    this.#money = { ...this.#money, ...toAmounts(money) };
    this.#banked = { ...this.#banked, ...toAmounts(banked) };
    this.#bag = bag ?? this.#bag;
    this.#bank = bank ?? this.#bank;
    if (!receipts) return;
    this.#receipts = receipts.receipts.flatMap(({ stack, price }, index) =>
      stack ? { index, stack: toStack(stack), price: toAmounts(price) } : [],
    );
  }

  /** A copy that later updates leave alone. Items that have not changed stay the same objects. */
  snapshot(currencies: Iterable<string>): Inventory {
    const nothing = Object.fromEntries(Array.from(currencies, (id) => [id, 0]));
    return {
      bag: toSpace(this.#bag, this.#items.bag),
      gear: new Map(this.#gear),
      bank: this.#bank && toSpace(this.#bank, this.#items.bank),
      aside: [...inOrder(this.#items.aside).values()],
      money: { ...nothing, ...this.#money },
      banked: { ...nothing, ...this.#banked },
      receipts: this.#receipts,
    };
  }

  #put(content: InventoryUpdate_Content): void {
    const [slot, item] = [toSlot(content.slot), toItem(content)];
    if (slot?.place === 'gear') put(this.#gear, slot.gear, item);
    else if (slot) put(this.#items[slot.place], slot.index, item);
  }
}

function put<Key>(items: Map<Key, Item>, key: Key, item: Item | undefined): void {
  if (item) items.set(key, item);
  else items.delete(key);
}

function toSpace(from: InventoryUpdate_Space | undefined, items: Map<number, Item>): Space {
  return {
    slots: from?.slots ?? 0,
    items: inOrder(items),
    expansion: from?.nextSlots
      ? { slots: from.nextSlots, price: toAmounts(from.nextPrice) }
      : undefined,
  };
}

function inOrder(items: Map<number, Item>): Map<number, Item> {
  return new Map([...items].sort(([a], [b]) => a - b));
}
