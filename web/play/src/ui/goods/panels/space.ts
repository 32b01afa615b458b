// What a bag and a bank have in common.
import type { Item, Space } from '@throng/client';
import { confirmed } from '../ask.js';
import { Cell } from '../cell.js';
import type { Desk } from '../desk.js';
import type { Cargo, Deed } from '../drag.js';
import { grid, row, times, type View } from '../view.js';

type Place = 'bag' | 'bank';

/** A space that a reload made smaller may still have items beyond its end. */
export function extent(space: Space | undefined): number {
  return space ? Math.max(space.slots, ...[...space.items.keys()].map((index) => index + 1)) : 0;
}

export function slotsOf(desk: Desk, view: View, place: Place): HTMLElement {
  const space = () => desk.goods.inventory?.[place];
  const cells = times(extent(space()), (index) => {
    const [slot, read] = [{ place, index }, () => space()?.items.get(index)];
    const target = ({ item }: Cargo): Deed | undefined =>
      item && desk.moving(verbFor(desk, item, place, read()), item, slot);
    return view.cell(Cell.of(desk, `Slot ${index + 1}`, slot, read, target));
  });
  return grid(...cells);
}

/** How full it is, and buttons to sort it and to buy more room. */
export function toolsOf(desk: Desk, view: View, place: Place): HTMLElement {
  const { goods, catalogue } = desk;
  const space = () => goods.inventory?.[place];
  const banker = () => (place === 'bank' ? desk.npcFor('bank') : undefined);
  const expand = async () => {
    const { expansion } = space() ?? {};
    if (!expansion) return;
    const question = `Add ${expansion.slots} slots for ${catalogue.list(expansion.price)}?`;
    if (!(await confirmed(question, 'Expand'))) return;
    await desk.act(`expand ${place}`, () => goods.expand(place, banker()));
  };
  return row(
    view.text('grow dim', () => `${space()?.items.size ?? 0} / ${space()?.slots ?? 0}`),
    view.button('Sort', {
      about: `sort ${place}`,
      press: () => desk.act(`sort ${place}`, () => goods.sort(place, banker())),
    }),
    view.live(
      view.button('Expand', { about: `expand ${place}`, press: expand }),
      (button) => (button.hidden = !space()?.expansion),
    ),
  );
}

function verbFor(desk: Desk, item: Item, to: Place, there: Item | undefined): string {
  const stacks = (desk.catalogue.kind(item.kind)?.stack ?? 1) > 1;
  if (there) return stacks && there.kind === item.kind ? 'Merge' : 'Swap';
  if (item.slot.place === 'gear') return 'Take off';
  if (item.slot.place === to) return 'Move';
  return to === 'bank' ? 'Deposit' : 'Withdraw';
}
