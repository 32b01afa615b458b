import type { Item, Parcel, Trade, TradeSide } from '@throng/client';
import { element, styled } from '../../dom.js';
import { slotKey, type Sample } from '../catalogue.js';
import type { Desk } from '../desk.js';
import type { Cargo, Deed } from '../drag.js';
import { grid, row, times, type View } from '../view.js';
import type { Panel } from '../window.js';
import { TradeChanges } from './trade-changes.js';

/** The server's limit for one side. */
const MAX_STACKS = 12;
/** A click this soon after the partner's change was meant for what was there before. */
const SECOND_LOOK_MS = 1500;
/** The most things that are named as taken out, or as put in. */
const MAX_NAMED = 6;

/** A trade that both players have agreed to begin. */
export class Trading implements Panel {
  readonly title = 'Trade';
  /** The changes, like the server's word on why a lock was cleared, show until the player locks. */
  #changes = new TradeChanges();
  #message = '';
  #changedAtMs = -Infinity;
  #offering: Promise<unknown> = Promise.resolve();

  constructor(private readonly desk: Desk) {
    desk.game.on('trade', (trade) => this.#notice(trade));
  }

  closed(): void {
    const { goods } = this.desk;
    if (goods.trade?.state === 'open') void this.desk.act('cancel', () => goods.cancelTrade());
  }

  shape() {
    return [];
  }

  build(view: View): Node[] {
    const warning = view.text('warning', () => this.#warning());
    warning.role = 'alert';
    return [
      styled('div', 'sides', this.#mine(view), this.#partners(view)),
      warning,
      this.#buttons(view),
    ];
  }

  deedFor(item: Item): Deed | undefined {
    if (item.slot.place !== 'bag') return undefined;
    const run = (count: number) =>
      this.#offer(({ items }) => ({ items: [...without(items, item), { ...item, count }] }));
    return { verb: 'Offer', most: item.count, run };
  }

  receive({ item }: Cargo): Deed | undefined {
    return item && this.deedFor(item);
  }

  earmarks(item: Item): boolean {
    const items = this.desk.goods.trade?.mine.items ?? [];
    return without(items, item).length < items.length;
  }

  /** Each offer replaces the last, so it must be made from the answer to the last. */
  #offer(change: (mine: TradeSide<Item>) => Parcel): void {
    const { desk } = this;
    this.#offering = this.#offering.then(() => {
      const mine = desk.goods.trade?.mine;
      return mine && desk.act('offer', () => desk.goods.offer({ ...mine, ...change(mine) }));
    });
  }

  #notice({ state, mine, theirs, message }: Trade): void {
    if (state !== 'open' || mine.locked) {
      this.#changes = new TradeChanges(mine.locked && state === 'open' ? theirs : undefined);
      this.#message = '';
    } else if (this.#changes.see(theirs)) {
      this.#changedAtMs = performance.now();
      this.#message = message;
    } else {
      this.#message = message || this.#message;
    }
  }

  #warning(): string {
    const { catalogue, goods } = this.desk;
    const tell = (verb: string, samples: Sample[]) => {
      const named = samples.slice(0, MAX_NAMED).map((sample) => catalogue.label(sample));
      if (samples.length > MAX_NAMED) named.push(`${samples.length - MAX_NAMED} more`);
      return named.length > 0 ? `${verb} ${named.join(', ')}` : [];
    };
    const { removed, added } = this.#changes;
    const deeds = [tell('took out', removed), tell('put in', added)].flat().join(' and ');
    return `${this.#message} ${deeds && `${goods.trade?.partnerName ?? ''} ${deeds}.`}`.trim();
  }

  #mine(view: View): HTMLElement {
    const { desk } = this;
    const side = () => desk.goods.trade?.mine;
    const cell = (index: number) => {
      const sample = () => side()?.items[index];
      const deed = () => {
        const item = sample();
        const run = () => item && this.#offer(({ items }) => ({ items: without(items, item) }));
        return { verb: 'Take back', run };
      };
      const cargo = () => {
        const item = sample();
        return item && { sample: item, takeBack: deed() };
      };
      return view.cell({ sample, deed, cargo });
    };
    const money = view.moneyFields();
    for (const [id, field] of money.fields) {
      field.onchange = () => {
        const typed = money.read();
        this.#offer(() => ({ money: typed }));
      };
      // It shows what the server holds, so that a refused amount does not look offered.
      view.live(field, () => {
        const offered = side()?.money[id] ?? 0;
        const typing = field === document.activeElement || desk.pending('offer');
        if (!typing) field.value = offered > 0 ? String(offered) : '';
      });
    }
    const root = this.#side(
      view,
      'Your offer',
      side,
      grid(...times(MAX_STACKS, cell)),
      ...money.rows,
    );
    return view.live(root, () => (root.ariaBusy = String(desk.pending('offer'))));
  }

  #partners(view: View): HTMLElement {
    const { goods } = this.desk;
    const side = () => goods.trade?.theirs;
    const marked = (node: HTMLElement, read: () => Partial<Sample> | undefined) =>
      view.live(node, () => {
        const now = read();
        const fresh = this.#changes.added.some(
          ({ kind, id }) => kind === now?.kind && id === now.id,
        );
        node.classList.toggle('changed', fresh);
      });
    const cell = (index: number) => {
      const sample = () => side()?.items[index];
      return marked(view.cell({ sample }), sample);
    };
    const currencies = [...(goods.economy?.currencies.values() ?? [])].filter((it) => it.tradable);
    const money = currencies.map(({ id }) => {
      const amount = view.amount(id, () => side()?.money[id] ?? 0);
      return marked(styled('div', 'money named', amount), () => ({ kind: id }));
    });
    const title = `${goods.trade?.partnerName ?? ''}’s offer`;
    return this.#side(view, title, side, grid(...times(MAX_STACKS, cell)), ...money);
  }

  #side(view: View, title: string, side: () => TradeSide | undefined, ...parts: Node[]) {
    const state = () => (side()?.confirmed ? 'Confirmed' : side()?.locked ? 'Locked' : '');
    const heading = row(styled('bdi', 'name grow', title), view.text('state', state));
    const root = Object.assign(element('div', heading, ...parts), { role: 'group' });
    root.ariaLabel = title;
    return view.live(root, () => (root.dataset.state = state()));
  }

  #buttons(view: View): HTMLElement {
    const { desk } = this;
    const { goods } = desk;
    /** What the page shows, which may be older than what the SDK has. */
    let seen = goods.trade;
    const step = (label: string, deed: 'lockTrade' | 'confirmTrade', due: (it: Trade) => boolean) =>
      view.button(label, {
        about: deed,
        style: 'primary',
        enabled: () => seen?.state === 'open' && !desk.pending('offer') && due(seen),
        press() {
          const trade = seen;
          return trade && desk.act(deed, () => goods[deed](trade));
        },
      });
    const calm = () => performance.now() - this.#changedAtMs > SECOND_LOOK_MS;
    return row(
      view.text('grow dim', () => progressOf((seen = goods.trade))),
      step('Lock', 'lockTrade', ({ mine }) => !mine.locked && calm()),
      step(
        'Confirm',
        'confirmTrade',
        (it) => it.mine.locked && it.theirs.locked && !it.mine.confirmed,
      ),
    );
  }
}

function without(items: readonly Item[], { slot }: Item): Item[] {
  return items.filter((item) => slotKey(item.slot) !== slotKey(slot));
}

function progressOf(trade: Trade | undefined): string {
  if (trade?.state !== 'open') return 'Saving…';
  const { mine, theirs, partnerName } = trade;
  if (!mine.locked) return 'Lock when both offers are right.';
  return theirs.locked && !mine.confirmed ? 'Check once more.' : `Waiting for ${partnerName}…`;
}
