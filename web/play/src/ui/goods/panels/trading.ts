import type { Item, Parcel, Trade, TradeSide } from '@throng/client';
import { element, styled } from '../../dom.js';
import { slotKey, type Sample } from '../catalogue.js';
import type { Desk } from '../desk.js';
import type { Cargo, Deed } from '../drag.js';
import { grid, row, times, type View } from '../view.js';
import type { Panel } from '../window.js';
import { changesOf } from './trade-changes.js';

/** The server's limit for one side. */
const MAX_STACKS = 12;
/** A click this soon after the partner's change was meant for what was there before. */
const SECOND_LOOK_MS = 1500;

/** A trade that both players have agreed to begin. */
export class Trading implements Panel {
  readonly title = 'Trade';
  #theirs: TradeSide | undefined;
  /** What the partner last changed, or why the trade fell through, until the player locks. */
  #change: { added: Sample[]; text: string; atMs: number } | undefined;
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
    const warning = view.text('warning', () => this.#change?.text ?? '');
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

  #notice({ state, theirs, partnerName, mine, message }: Trade): void {
    const before = this.#theirs ?? theirs;
    this.#theirs = state === 'open' ? theirs : undefined;
    if (state !== 'open' || mine.locked) this.#change = undefined;
    if (state === 'open' && message) this.#change = { added: [], text: message, atMs: -Infinity };
    const { added, removed } = changesOf(before, theirs);
    if (state !== 'open' || added.length + removed.length === 0) return;
    const tell = (verb: string, samples: Sample[]) =>
      samples.length > 0 &&
      `${verb} ${samples.map((it) => this.desk.catalogue.label(it)).join(', ')}`;
    const deeds = [tell('took out', removed), tell('put in', added)].filter(Boolean);
    const text = `${partnerName} ${deeds.join(' and ')}.`;
    this.#change = { added, text, atMs: performance.now() };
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
        const fresh = this.#change?.added.some(
          ({ kind, id }) => kind === now?.kind && id === now.id,
        );
        node.classList.toggle('changed', fresh ?? false);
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
    const calm = () => performance.now() - (this.#change?.atMs ?? -Infinity) > SECOND_LOOK_MS;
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
