import type { Item } from '@throng/client';
import { element, styled } from '../../dom.js';
import { samplesOf, slotKey } from '../catalogue.js';
import type { Desk } from '../desk.js';
import type { Deed } from '../drag.js';
import { grid, row, times, type View } from '../view.js';

// The server's limits.
const MAX_ATTACHMENTS = 8;
const MAX_SUBJECT = 80;
const MAX_BODY = 1000;

/** A letter that is being written. It lasts until it is sent or thrown away. */
export class Draft {
  readonly #to = Object.assign(element('input'), { required: true, spellcheck: false });
  readonly #subject = Object.assign(element('input'), { required: true, maxLength: MAX_SUBJECT });
  readonly #body = Object.assign(element('textarea'), { rows: 3, maxLength: MAX_BODY });
  #attached: Item[] = [];
  /** By currency. The fields are made anew when the window opens, or the rules change. */
  #moneyFields = new Map<string, HTMLInputElement>();

  /** @param done called once it has been sent or thrown away */
  constructor(
    private readonly desk: Desk,
    private readonly done: () => void,
    { to = '', subject = '' } = {},
  ) {
    this.#to.value = to;
    this.#subject.value = subject.slice(0, MAX_SUBJECT);
    this.#to.dir = this.#subject.dir = this.#body.dir = 'auto';
  }

  build(view: View): Node[] {
    const { desk } = this;
    const postage = desk.goods.economy?.postage ?? {};
    const money = view.moneyFields();
    for (const [id, field] of money.fields) field.value = this.#moneyFields.get(id)?.value ?? '';
    this.#moneyFields = money.fields;
    const send = view.button('Send', { about: 'send', style: 'primary', press: () => undefined });
    send.type = 'submit';
    const form = element(
      'form',
      styled('label', 'field', element('span', 'To'), this.#to),
      styled('label', 'field', element('span', 'Subject'), this.#subject),
      Object.assign(this.#body, { ariaLabel: 'Message', placeholder: 'Message' }),
      grid(...times(MAX_ATTACHMENTS, (index) => this.#attachment(view, index))),
      ...money.rows,
      row(
        styled(
          'span',
          'grow dim',
          ...(samplesOf(postage).length ? ['Postage ', view.price(postage)] : []),
        ),
        view.button('Cancel', { about: 'send', press: this.done }),
        send,
      ),
    );
    form.autocomplete = 'off';
    // Enter in a line must not send a letter that is half written.
    form.onkeydown = (event) => {
      if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
    };
    form.onsubmit = async (event) => {
      event.preventDefault();
      const [to, subject, body] = [this.#to.value.trim(), this.#subject.value, this.#body.value];
      const letter = { to, subject, body, items: this.#items, money: money.read() };
      if (!(await desk.act('send', () => desk.goods.sendLetter(letter, desk.npcFor('mail')))))
        return;
      desk.host.tell(`Your letter to ${to} is sent.`);
      this.done();
    };
    return [form];
  }

  attaching(item: Item): Deed | undefined {
    if (item.slot.place !== 'bag') return undefined;
    const run = (count: number) => {
      const others = this.#without(item);
      if (item.bound) this.desk.host.tell('That item is bound to you.');
      else if (others.length === MAX_ATTACHMENTS) this.desk.host.tell('The letter is full.');
      else this.#attach([...others, { ...item, count }]);
    };
    return { verb: 'Attach', most: item.count, run };
  }

  has(item: Item): boolean {
    return this.#without(item).length < this.#items.length;
  }

  /** Those that are still in the bag as they were. */
  get #items(): Item[] {
    return this.#attached.filter((item) => item.count <= (this.desk.current(item)?.count ?? 0));
  }

  #without({ slot }: Item): Item[] {
    return this.#items.filter((item) => slotKey(item.slot) !== slotKey(slot));
  }

  #attach(items: Item[]): void {
    this.#attached = items;
    this.desk.host.refresh();
  }

  #attachment(view: View, index: number): HTMLElement {
    const sample = () => this.#items[index];
    const takeBack = {
      verb: 'Take back',
      run: () => this.#attach(this.#items.filter((_, at) => at !== index)),
    };
    const cargo = () => {
      const item = sample();
      return item && { sample: item, takeBack };
    };
    return view.cell({ place: `Attachment ${index + 1}`, sample, cargo, deed: () => takeBack });
  }
}
