import type { Currency, Item } from '@throng/client';
import { styled } from '../../dom.js';
import { howMany } from '../ask.js';
import type { Desk } from '../desk.js';
import type { Cargo, Deed } from '../drag.js';
import { note, row, type View } from '../view.js';
import type { Panel } from '../window.js';
import { extent, slotsOf, toolsOf } from './space.js';

/** The bank that an account's characters share. */
export class Bank implements Panel {
  readonly title = 'Bank';

  constructor(private readonly desk: Desk) {}

  opened(): void {
    const { desk } = this;
    void desk.act('open bank', () => desk.goods.openBank(desk.npcFor('bank')));
  }

  shape() {
    const bank = this.desk.goods.inventory?.bank;
    return [extent(bank), bank ? 'open' : this.desk.pending('open bank'), ...this.#currencies];
  }

  build(view: View): Node[] {
    const { desk } = this;
    const { inventory } = desk.goods;
    if (!inventory?.bank) return [note(desk.pending('open bank') ? 'Opening…' : 'It is shut.')];
    return [
      slotsOf(desk, view, 'bank'),
      ...this.#currencies.map((it) => this.#money(view, it)),
      toolsOf(desk, view, 'bank'),
    ];
  }

  deedFor(item: Item): Deed | undefined {
    if (item.slot.place === 'bank') return this.desk.moving('Withdraw', item, { place: 'bag' });
    return item.slot.place === 'bag' ? this.receive({ sample: item, item }) : undefined;
  }

  receive({ item }: Cargo): Deed | undefined {
    if (!item || item.slot.place === 'bank') return undefined;
    return this.desk.moving('Deposit', item, { place: 'bank' });
  }

  /** What was banked before it ceased to be tradable can still be withdrawn. */
  get #currencies(): Currency[] {
    const { economy, inventory } = this.desk.goods;
    return [...(economy?.currencies.values() ?? [])].filter(
      ({ id, family, tradable }) => !family && (tradable || inventory?.banked[id]),
    );
  }

  #money(view: View, { id, name }: Currency): HTMLElement {
    const { desk } = this;
    const banked = () => desk.goods.inventory?.banked[id] ?? 0;
    const button = (verb: string, deed: 'deposit' | 'withdraw', most: () => number) =>
      view.button(verb, {
        about: `${deed} ${id}`,
        enabled: () => most() > 0,
        async press() {
          const count = await howMany(`${verb} how much ${name}?`, verb, most(), most());
          if (count === undefined) return;
          await desk.act(`${deed} ${id}`, () => desk.goods[deed](id, count, desk.npcFor('bank')));
        },
      });
    return row(
      styled('span', 'amounts named grow', view.amount(id, banked)),
      button('Deposit', 'deposit', () => desk.catalogue.held(id)),
      button('Withdraw', 'withdraw', banked),
    );
  }
}
