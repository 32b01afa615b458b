import type { Entity, Item, Receipt, Shop, Verdict, Ware } from '@throng/client';
import { styled } from '../../dom.js';
import type { Sample } from '../catalogue.js';
import type { CellRole } from '../cell.js';
import type { Desk } from '../desk.js';
import type { Cargo, Deed } from '../drag.js';
import { note, row, type View } from '../view.js';
import type { Panel } from '../window.js';
import { repairBill } from './repair-bill.js';

/** The most that the player is offered to buy at once. */
const MAX_BASKET = 999;

export function buying(desk: Desk, { kind, price }: Ware): Deed | undefined {
  const npc = desk.goods.shop?.npc;
  return (
    npc && {
      verb: 'Buy',
      most: Math.min(desk.catalogue.affords(price), MAX_BASKET),
      run: (count) => desk.act(`buy ${kind}`, () => desk.goods.buy({ [kind]: count }, npc)),
    }
  );
}

/** A vendor's wares, what can be bought back, and repairs. */
export class Vendor implements Panel {
  readonly title = 'Shop';
  /** Whether it lists what can be bought back, in place of the wares. */
  #regretting = false;

  constructor(private readonly desk: Desk) {}

  opened(): void {
    const { visited, goods } = this.desk;
    this.#regretting = false;
    if (visited) void this.desk.act('browse', () => goods.browse(visited));
  }

  shape() {
    const { inventory } = this.desk.goods;
    return [this.#shop ?? this.desk.pending('browse'), inventory?.receipts, this.#regretting];
  }

  build(view: View): Node[] {
    const shop = this.#shop;
    if (!shop?.npc) return [note(this.desk.pending('browse') ? 'Opening…' : 'It is shut.')];
    const { npc, wares, buys, repairPercent } = shop;
    const receipts = buys ? (this.desk.goods.inventory?.receipts ?? []) : [];
    this.#regretting &&= receipts.length > 0;
    const lines = this.#regretting
      ? receipts.map((receipt) => this.#receipt(view, receipt, npc))
      : wares.map((ware) => this.#ware(view, ware));
    const turn = view.button(this.#regretting ? 'Wares' : `Buy back (${receipts.length})`, {
      press: () => {
        this.#regretting = !this.#regretting;
        this.desk.host.refresh();
      },
    });
    turn.hidden = receipts.length === 0;
    return [
      styled('div', 'list', ...lines),
      row(styled('span', 'grow dim', buys ? 'Drop here to sell.' : ''), turn),
      ...(repairPercent === undefined ? [] : [this.#repairs(view, npc, repairPercent)]),
    ];
  }

  deedFor(item: Item): Deed | undefined {
    const npc = this.#shop?.buys && this.#shop.npc;
    if (!npc || item.slot.place !== 'bag') return undefined;
    return this.desk.deed('Sell', item, (part) => this.desk.goods.sell([part], npc));
  }

  receive({ item }: Cargo): Deed | undefined {
    return item && this.deedFor(item);
  }

  get #shop(): Shop | undefined {
    const { shop } = this.desk.goods;
    return shop?.npc === this.desk.visited ? shop : undefined;
  }

  #ware(view: View, ware: Ware): HTMLElement {
    const sample = { kind: ware.kind, count: 1 };
    const about = `buy ${ware.kind}`;
    if (ware.withheld)
      return this.#line(view, sample, {}, styled('span', 'bad', 'Not for you yet'));
    const role = { about, cargo: () => ({ sample, ware }), deed: () => buying(this.desk, ware) };
    return this.#line(view, sample, role, view.price(ware.price));
  }

  #receipt(view: View, receipt: Receipt, npc: Entity): HTMLElement {
    const { desk } = this;
    // One name for all, since each that is bought back moves the others up.
    const about = 'buy back';
    const deed = {
      verb: 'Buy back',
      run: () => desk.act(about, () => desk.goods.buyBack(receipt, npc)),
    };
    const cargo = { sample: receipt.stack, takeBack: deed };
    const role = { about, cargo: () => cargo, deed: () => deed };
    return this.#line(view, receipt.stack, role, view.price(receipt.price));
  }

  #line(view: View, sample: Sample, role: Omit<CellRole, 'sample'>, terms: Node): HTMLElement {
    const { catalogue, drag } = this.desk;
    const name = styled('bdi', 'name', catalogue.title(sample));
    name.style.color = catalogue.colour(sample.kind);
    const cell = view.cell({ ...role, sample: () => sample });
    const line = row(cell, styled('div', 'lines grow', name, terms));
    const verb = role.deed?.()?.verb;
    if (!verb) return line;
    const button = view.button(verb, {
      about: role.about,
      press({ shiftKey }) {
        const deed = role.deed?.();
        if (deed) void drag.perform(deed, sample, shiftKey);
      },
    });
    button.ariaLabel = `${verb} ${catalogue.title(sample)}`;
    line.append(button);
    return line;
  }

  /** A click repairs everything, and an item that is dropped on it is repaired alone. */
  #repairs(view: View, npc: Entity, percent: number): HTMLElement {
    const { desk } = this;
    const repair = (what: Item | 'all'): Promise<Verdict> => desk.goods.repair(what, npc);
    const worn = () => {
      const { bag, gear } = desk.goods.inventory ?? {};
      return [...(bag?.items.values() ?? []), ...(gear?.values() ?? [])].filter((it) => it.wear);
    };
    const button = view.button('Repair all', {
      about: 'repair',
      enabled: () => worn().length > 0,
      press: () => desk.act('repair', () => repair('all')),
    });
    const bill = (items: Item[]) =>
      desk.catalogue.list(repairBill(items, percent, desk.goods.kinds));
    const terms = () =>
      worn().length > 0 ? `Repairs cost ${bill(worn())}.` : 'Nothing needs repair.';
    const line = row(view.text('grow dim', terms), button);
    desk.drag.target(line, ({ item }) =>
      item?.wear ? desk.deed(`Repair for ${bill([item])}`, item, repair) : undefined,
    );
    return line;
  }
}
