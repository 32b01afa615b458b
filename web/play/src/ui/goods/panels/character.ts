import { element, styled } from '../../dom.js';
import { figure } from '../catalogue.js';
import { Cell } from '../cell.js';
import type { Desk } from '../desk.js';
import type { Cargo, Deed } from '../drag.js';
import { row, type View } from '../view.js';
import type { Panel } from '../window.js';

/** What the character wears, and the attributes that come of it. */
export class Character implements Panel {
  readonly title = 'Character';

  constructor(private readonly desk: Desk) {}

  shape() {
    return this.desk.game.sheet?.attributes.map(({ id, name }) => `${id} ${name}`) ?? [];
  }

  build(view: View): Node[] {
    const { game, goods } = this.desk;
    const slots = [...(goods.economy?.gearSlots ?? [])];
    const attributes = (game.sheet?.attributes ?? []).flatMap(({ id, name }) => {
      const value = () => game.sheet?.attributes.find((it) => it.id === id)?.value ?? 0;
      const bonus = view.text('good', () => this.#bonus(id));
      const total = view.text('', () => figure(value()));
      return [element('dt', element('bdi', name)), element('dd', bonus, ' ', total)];
    });
    return [
      styled('div', 'list', ...slots.map(([id, name]) => this.#slot(view, id, name))),
      element('dl', ...attributes),
    ];
  }

  receive({ item }: Cargo): Deed | undefined {
    const wearable = item && this.desk.catalogue.kind(item.kind)?.gearSlots.length;
    if (!wearable || item.slot.place === 'gear') return undefined;
    return this.desk.moving('Wear', item, { place: 'gear' });
  }

  #slot(view: View, gear: string, name: string): HTMLElement {
    const { desk } = this;
    const { catalogue } = desk;
    const slot = { place: 'gear', gear } as const;
    const worn = () => desk.goods.inventory?.gear.get(gear);
    const cell = Cell.of(desk, name, slot, worn, ({ item }) => {
      const fits = item && catalogue.kind(item.kind)?.gearSlots.includes(gear);
      return fits ? desk.moving('Wear', item, slot) : undefined;
    });
    const title = view.live(styled('bdi', 'name'), (node) => {
      const item = worn();
      node.textContent = item ? catalogue.title(item) : '';
      node.style.color = item ? catalogue.colour(item.kind) : '';
    });
    return row(view.cell(cell), styled('div', 'lines', styled('bdi', 'dim', name), title));
  }

  /** What the gear that is not broken adds. */
  #bonus(attribute: string): string {
    let sum = 0;
    for (const { kind, wear, attributes } of this.desk.goods.inventory?.gear.values() ?? []) {
      const durability = this.desk.catalogue.kind(kind)?.durability ?? 0;
      if (durability === 0 || wear < durability) sum += attributes[attribute] ?? 0;
    }
    return sum === 0 ? '' : `(${sum > 0 ? '+' : ''}${figure(sum)})`;
  }
}
