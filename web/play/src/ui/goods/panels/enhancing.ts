import type { EnhanceOutcome, EnhanceStep, Item } from '@throng/client';
import { element, styled } from '../../dom.js';
import { confirmed } from '../ask.js';
import { figure } from '../catalogue.js';
import type { Desk } from '../desk.js';
import type { Cargo, Deed } from '../drag.js';
import { row, type View } from '../view.js';
import type { Panel } from '../window.js';

const RISKS: Record<EnhanceOutcome, string> = {
  raised: '',
  kept: 'If it fails, only the cost is lost.',
  lowered: 'If it fails, the item loses a level.',
  destroyed: 'If it fails, the item is destroyed.',
};

/** Tries to raise an item, with the odds and the risk in plain sight. */
export class Enhancing implements Panel {
  readonly title = 'Enhancement';
  #chosen: Item | undefined;
  #news = { text: '', tone: '' };

  constructor(private readonly desk: Desk) {
    desk.game.on('enhanced', ({ kind, outcome, enhancement }) => {
      const name = desk.catalogue.name(kind);
      const text = {
        raised: `Success! ${name} is now +${enhancement}.`,
        kept: `It failed. ${name} is unharmed.`,
        lowered: `It failed. ${name} fell to +${enhancement}.`,
        destroyed: `It failed. ${name} was destroyed.`,
      }[outcome];
      this.#news = { text, tone: outcome === 'raised' ? 'good' : 'bad' };
    });
  }

  closed(): void {
    this.#choose(undefined);
  }

  shape() {
    return [this.#item, this.#news];
  }

  build(view: View): Node[] {
    const { catalogue } = this.desk;
    const item = this.#item;
    const step = item && catalogue.kind(item.kind)?.enhancements[item.enhancement];
    const takeBack = { verb: 'Take back', run: () => this.#choose(undefined) };
    const cell = view.cell({
      place: 'To enhance',
      about: 'enhance',
      sample: () => item,
      cargo: () => item && { sample: item, takeBack },
      deed: () => takeBack,
      target: (cargo) => this.receive(cargo),
    });
    const next = step ? `To +${item.enhancement + 1}` : 'It can go no higher.';
    const lines = [
      styled('bdi', 'name', item ? catalogue.title(item) : ''),
      styled('span', 'dim', item ? next : 'Drop an item here, or right-click one.'),
    ];
    const news = Object.assign(styled('p', this.#news.tone, this.#news.text), { role: 'status' });
    return [
      row(cell, styled('div', 'lines', ...lines)),
      ...(step ? this.#terms(view, item, step) : []),
      news,
    ];
  }

  deedFor(item: Item): Deed | undefined {
    const within = item.slot.place === 'bag' || item.slot.place === 'gear';
    if (!within || !this.desk.catalogue.kind(item.kind)?.enhancements.length) return undefined;
    return { verb: 'Choose', run: () => this.#choose(item) };
  }

  receive({ item }: Cargo): Deed | undefined {
    return item && this.deedFor(item);
  }

  earmarks(item: Item): boolean {
    return item === this.#item;
  }

  get #item(): Item | undefined {
    return this.#chosen && this.desk.current(this.#chosen);
  }

  #choose(item: Item | undefined): void {
    this.#chosen = item;
    this.#news = { text: '', tone: '' };
    this.desk.host.refresh();
  }

  #terms(view: View, item: Item, { cost, chance, failure }: EnhanceStep): Node[] {
    const { desk } = this;
    const percent = `${figure(chance)}%`;
    const fill = styled('i', 'fill');
    fill.style.width = `${chance}%`;
    const label = styled('span', 'name', 'Chance of success');
    const elsewhere = () =>
      Boolean(desk.catalogue.kind(item.kind)?.enhanceAtNpc) && !desk.npcFor('enhance');
    const fatal = chance < 100 && failure === 'destroyed';
    const risk = chance < 100 ? RISKS[failure] : 'It cannot fail.';
    const button = view.button('Enhance', {
      about: 'enhance',
      style: 'primary',
      enabled: () => desk.catalogue.affords(cost) > 0 && !elsewhere(),
      async press() {
        if (fatal && !(await confirmed(`The chance is ${percent}. ${risk}`, 'Risk it'))) return;
        await desk.act('enhance', () => desk.goods.enhance(item, desk.npcFor('enhance')));
      },
    });
    return [
      styled('div', 'bar odds', fill, label, styled('span', 'figure', percent)),
      styled('p', chance < 100 && failure !== 'kept' ? 'bad' : 'dim', risk),
      view.text('bad', () => (elsewhere() ? 'Go to someone who enhances this.' : '')),
      element('h3', 'Cost'),
      row(styled('span', 'named grow', view.price(cost)), button),
    ];
  }
}
