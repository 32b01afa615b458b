import type { Item, Slot } from '@throng/client';
import { byId, element, styled } from '../dom.js';
import { slotKey, type Sample } from './catalogue.js';
import type { Desk } from './desk.js';
import type { Cargo, Deed, Target } from './drag.js';

const SHORT = new Intl.NumberFormat('en', { notation: 'compact', roundingMode: 'trunc' });

export interface CellRole {
  /** Where it is, for those who cannot see that. */
  readonly place?: string;
  /** The name under which an action on it is pending. */
  readonly about?: string;
  sample(): Sample | undefined;
  cargo?(): Cargo | undefined;
  /** What a right click, a double click or Enter does. */
  deed?(): Deed | undefined;
  readonly target?: Target;
}

/** A square that shows some goods. It outlives them, so no update takes it from under a finger. */
export class Cell {
  readonly root = styled('button', 'cell');
  #drawn: string | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly role: CellRole,
  ) {
    const { root } = this;
    root.type = 'button';
    if (role.target) desk.drag.target(root, role.target);
    desk.drag.source(root, () => (this.#pending ? undefined : role.cargo?.()));
    const { chat } = desk.host;
    const linkable = () => (chat.typing ? role.cargo?.()?.item : undefined);
    desk.tooltip.attach(root, () => {
      const [sample, deed] = [role.sample(), role.deed?.()];
      const choice = (deed?.most ?? 1) > 1 ? '\nWith Shift: choose how many' : '';
      const advice = deed && `Right-click: ${deed.verb}${choice}`;
      return sample && { sample, advice: linkable() ? 'Shift-click: link it in the chat' : advice };
    });
    // With the focus, it would take the next jump for an order to sell or use what it holds.
    root.onmousedown = (event) => {
      event.preventDefault();
      if (!event.shiftKey || !linkable()) byId('world', HTMLElement).focus();
    };
    root.ondblclick = ({ shiftKey }) => {
      if (!shiftKey || !linkable()) this.#perform(role.deed?.(), shiftKey);
    };
    root.oncontextmenu = (event) => {
      event.preventDefault();
      this.#perform(role.deed?.(), event.shiftKey);
    };
    root.onclick = ({ detail, shiftKey }) => {
      const item = shiftKey && linkable();
      if (item) chat.link(item);
      else if (detail === 0 || shiftKey) this.#perform(role.deed?.(), shiftKey);
    };
    root.onkeydown = (event) => {
      const item = role.cargo?.()?.item;
      if (item && event.code === 'Delete') this.#perform(desk.discarding(item), event.shiftKey);
      if (item && event.code === 'KeyL') {
        event.preventDefault(); // Or the chat would get the letter too.
        chat.link(item);
      }
    };
  }

  /** One of the player's own slots. */
  static of(desk: Desk, place: string, slot: Slot, read: () => Item | undefined, target?: Target) {
    const withItem =
      <Result>(use: (item: Item) => Result) =>
      () => {
        const item = read();
        return item && use(item);
      };
    return new Cell(desk, {
      ...{ place, target, about: slotKey(slot), sample: read },
      cargo: withItem((item) => ({ sample: item, item })),
      deed: withItem((item) => desk.host.deedFor(item)),
    });
  }

  get #pending(): boolean {
    return this.role.about !== undefined && this.desk.pending(this.role.about);
  }

  refresh(): void {
    const { catalogue, game, host } = this.desk;
    const sample = this.role.sample();
    const kind = sample && catalogue.kind(sample.kind);
    const item = this.role.cargo?.()?.item;
    const unmet = kind && catalogue.unmet(kind);
    const marks = {
      earmarked: item && host.earmarked(item),
      unfit: unmet && (unmet.level || unmet.classes),
      cooling: item && kind?.ability && game.readyAtMs(kind.ability) > game.zoneTimeMs,
    };
    for (const [name, on] of Object.entries(marks)) this.root.classList.toggle(name, Boolean(on));
    this.root.ariaBusy = String(this.#pending);

    const label = sample ? catalogue.label(sample) : 'empty';
    const drawn = JSON.stringify([label, sample?.wear, kind?.colour, kind?.icon, kind?.durability]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.root.ariaLabel = this.role.place ? `${this.role.place}: ${label}` : label;
    this.root.tabIndex = sample ? 0 : -1;
    this.root.classList.toggle('filled', sample !== undefined);
    this.root.replaceChildren(...(sample ? this.#picture(sample, kind?.durability ?? 0) : []));
  }

  #picture({ kind, count, enhancement, wear }: Sample, durability: number): Node[] {
    this.root.style.setProperty('--rarity', this.desk.catalogue.colour(kind));
    const parts: Node[] = [this.desk.catalogue.icon(kind)];
    if (count > 1) parts.push(styled('b', 'count', SHORT.format(count)));
    if (enhancement) parts.push(styled('b', 'plus', `+${enhancement}`));
    if (wear && durability) {
      const bar = Object.assign(element('i'), { className: wear >= durability ? 'broken' : '' });
      bar.style.setProperty('--left', String(Math.max(1 - wear / durability, 0)));
      parts.push(bar);
    }
    return parts;
  }

  #perform(deed: Deed | undefined, choose: boolean): void {
    const sample = this.role.sample();
    if (deed && sample && !this.#pending) void this.desk.drag.perform(deed, sample, choose);
  }
}
