import type { Entity, Item } from '@throng/client';
import { element, styled } from '../../dom.js';
import { howMany } from '../ask.js';
import { Cell } from '../cell.js';
import type { Desk } from '../desk.js';
import type { Cargo, Deed } from '../drag.js';
import { icon } from '../icons.js';
import { grid, row, times, type View } from '../view.js';
import type { Panel } from '../window.js';
import { extent, slotsOf, toolsOf } from './space.js';
import { buying } from './vendor.js';

export class Bag implements Panel {
  readonly title = 'Bag';

  constructor(
    private readonly desk: Desk,
    private readonly targeting: { readonly target: Entity | undefined },
  ) {}

  shape() {
    const { inventory } = this.desk.goods;
    return [
      extent(inventory?.bag),
      inventory?.aside.map(({ slot }) => JSON.stringify(slot)).join(),
    ];
  }

  build(view: View): Node[] {
    const { desk } = this;
    const { economy } = desk.goods;
    const purse = [...(economy?.currencies.keys() ?? [])].map((id) =>
      view.amount(id, () => desk.catalogue.held(id)),
    );
    const bin = Object.assign(styled('span', 'bin', icon('bin')), {
      title: 'Drop here to discard',
    });
    desk.drag.target(bin, ({ item }) => item && desk.discarding(item));
    return [
      slotsOf(desk, view, 'bag'),
      ...this.#aside(view),
      row(styled('span', 'amounts named grow', ...purse), bin),
      toolsOf(desk, view, 'bag'),
    ];
  }

  /** What an item is for when no other panel has a use for it. */
  deedFor(item: Item): Deed | undefined {
    const { desk } = this;
    const kind = desk.catalogue.kind(item.kind);
    const use = kind?.usable
      ? { ...desk.deed('Use', item, () => desk.goods.use(item, this.targeting.target)), most: 1 }
      : undefined;
    if (item.slot.place === 'gear') return use ?? desk.moving('Take off', item, { place: 'bag' });
    if (item.slot.place === 'aside') return desk.moving('Take', item, { place: 'bag' });
    if (item.slot.place !== 'bag') return undefined;
    if (kind?.gearSlots.length) return desk.moving('Wear', item, { place: 'gear' });
    return use ?? this.#splitting(item);
  }

  receive({ item, ware, takeBack }: Cargo): Deed | undefined {
    if (ware) return buying(this.desk, ware);
    if (!item || item.slot.place === 'bag') return takeBack;
    const verb = item.slot.place === 'gear' ? 'Take off' : 'Withdraw';
    return this.desk.moving(verb, item, { place: 'bag' });
  }

  #splitting(item: Item): Deed | undefined {
    const { bag } = this.desk.goods.inventory ?? {};
    const index = times(bag?.slots ?? 0, Number).find((index) => !bag?.items.has(index));
    if (item.count === 1 || index === undefined) return undefined;
    const { desk } = this;
    const move = desk.deed('Split', item, (part) => desk.goods.move(part, { place: 'bag', index }));
    const question = `Split off how many ${desk.catalogue.name(item.kind)}?`;
    const run = async () => {
      const count = await howMany(question, move.verb, item.count - 1, Math.floor(item.count / 2));
      return count && move.run(count);
    };
    return { verb: move.verb, run };
  }

  #aside(view: View): Node[] {
    const { desk } = this;
    const cells = (desk.goods.inventory?.aside ?? []).map(({ slot }) =>
      view.cell(Cell.of(desk, 'Set aside', slot, () => desk.catalogue.at(slot))),
    );
    return cells.length > 0 ? [element('h3', 'Set aside'), grid(...cells)] : [];
  }
}
