import type { Amounts } from '@throng/client';
import { element, setText, styled } from '../dom.js';
import { figure, samplesOf } from './catalogue.js';
import { Cell, type CellRole } from './cell.js';
import type { Desk } from './desk.js';

interface ButtonRole {
  /** The name under which its action is pending. */
  readonly about?: string;
  readonly style?: 'primary' | 'quiet';
  enabled?(): boolean;
  press(event: MouseEvent): unknown;
}

/** Makes the parts of one panel, and keeps them up to date in place. */
export class View {
  readonly #updates: (() => void)[] = [];

  constructor(private readonly desk: Desk) {}

  refresh(): void {
    for (const update of this.#updates) update();
  }

  live<Part>(part: Part, update: (part: Part) => void): Part {
    this.#updates.push(() => update(part));
    return part;
  }

  text(className: string, read: () => string): HTMLElement {
    return this.live(styled('bdi', className), (node) => setText(node, read()));
  }

  cell(role: CellRole | Cell): HTMLElement {
    const cell = role instanceof Cell ? role : new Cell(this.desk, role);
    return this.live(cell, () => cell.refresh()).root;
  }

  button(label: string | (() => string), role: ButtonRole): HTMLButtonElement {
    const button = styled('button', role.style ?? '');
    button.type = 'button';
    button.onclick = (event) => role.press(event);
    return this.live(button, () => {
      const pending = role.about !== undefined && this.desk.pending(role.about);
      setText(button, typeof label === 'string' ? label : label());
      button.ariaBusy = String(pending);
      button.disabled = pending || role.enabled?.() === false;
    });
  }

  /** A picture and a figure for one of some goods. */
  amount(kind: string, read: () => number): HTMLElement {
    const { catalogue, tooltip } = this.desk;
    const count = this.text('', () => figure(read()));
    const name = styled('bdi', 'unit', catalogue.name(kind));
    const chip = styled('span', 'amount', catalogue.icon(kind), count, ' ', name);
    tooltip.attach(chip, () => ({ sample: { kind, count: read() } }));
    return chip;
  }

  amounts(amounts: Amounts): HTMLElement {
    const chips = samplesOf(amounts).map(({ kind, count }) => this.amount(kind, () => count));
    return styled('span', 'amounts', ...chips);
  }

  /** The same, with what the player is short of in red. */
  price(price: Amounts): HTMLElement {
    const chips = samplesOf(price).map(({ kind, count }) =>
      this.live(
        this.amount(kind, () => count),
        (chip) => chip.classList.toggle('bad', this.desk.catalogue.held(kind) < count),
      ),
    );
    return styled('span', 'amounts', ...(chips.length > 0 ? chips : ['Free']));
  }

  /** A field for each currency that can change hands. An empty one counts as 0. */
  moneyFields(): { rows: HTMLElement[]; fields: Map<string, HTMLInputElement>; read(): Amounts } {
    const { goods, catalogue } = this.desk;
    const currencies = [...(goods.economy?.currencies.values() ?? [])].filter((it) => it.tradable);
    const fields = new Map(currencies.map(({ id }) => [id, element('input')]));
    const rows = [...fields].map(([id, field]) => {
      Object.assign(field, { type: 'number', min: '0', placeholder: '0' });
      return styled(
        'label',
        'money',
        catalogue.icon(id),
        element('bdi', catalogue.name(id)),
        field,
      );
    });
    const count = ({ validity, value }: HTMLInputElement) => (validity.badInput ? NaN : +value);
    const read = () => Object.fromEntries([...fields].map(([id, field]) => [id, count(field)]));
    return { rows, fields, read };
  }
}

export const row = (...parts: (Node | string)[]) => styled('div', 'row', ...parts);
export const grid = (...cells: Node[]) => styled('div', 'cells', ...cells);
export const note = (text: string) => styled('p', 'note', text);
export const times = <Made>(length: number, make: (index: number) => Made) =>
  Array.from({ length }, (_, index) => make(index));
