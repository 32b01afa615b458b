import type { Item, Letter, LetterDeed, MailPage } from '@throng/client';
import { element, styled } from '../../dom.js';
import { confirmed } from '../ask.js';
import { samplesOf } from '../catalogue.js';
import type { Desk } from '../desk.js';
import type { Cargo, Deed } from '../drag.js';
import { icon } from '../icons.js';
import { grid, note, row, type View } from '../view.js';
import type { Panel } from '../window.js';
import { Draft } from './draft.js';

const DATES = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });
const TIMES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The player's letters: a page of them, one that is being read, or one that is being written. */
export class Mail implements Panel {
  readonly title = 'Mail';
  /** Where each page starts, up to the one on show. Pages differ in length. */
  #starts = [0];
  /** It stays open even if newer letters push it off the page. */
  #reading: Letter | undefined;
  #draft: Draft | undefined;
  #open = false;
  #listing: Promise<unknown> = Promise.resolve();

  constructor(private readonly desk: Desk) {
    desk.game.on('mail', ({ arrived }) => arrived && this.#open && this.#list());
    desk.game.on('economy', () => this.#open && this.#list());
    desk.game.on('mailPage', ({ letters }) => {
      this.#reading = letters.find(({ id }) => id === this.#reading?.id) ?? this.#reading;
      if (letters.length === 0 && this.#starts.length > 1) this.#turn(this.#starts.slice(0, -1));
    });
  }

  opened(): void {
    this.#open = true;
    this.#reading = undefined;
    this.#turn([0]);
  }

  closed(): void {
    this.#open = false;
  }

  shape() {
    return [this.#draft ?? this.#reading ?? this.desk.goods.mailPage];
  }

  build(view: View): Node[] {
    const { desk } = this;
    const away = () => desk.goods.economy?.mailAtNpc && !desk.npcFor('mail');
    const reading = this.#reading;
    return [
      ...(this.#draft?.build(view) ??
        (reading ? this.#letter(view, reading) : this.#page(view, desk.goods.mailPage))),
      view.text('dim', () => (away() ? 'Go to the post to send letters or to empty them.' : '')),
    ];
  }

  deedFor(item: Item): Deed | undefined {
    return this.#draft?.attaching(item);
  }

  /** An item that is dropped among the letters starts a new one. */
  receive({ item }: Cargo): Deed | undefined {
    if (item?.slot.place !== 'bag') return undefined;
    const run = (count: number) => (this.#draft ?? this.#write()).attaching(item)?.run(count);
    return { verb: 'Attach', most: item.count, run };
  }

  earmarks(item: Item): boolean {
    return this.#draft?.has(item) ?? false;
  }

  #turn(starts: number[]): void {
    this.#starts = starts;
    this.#list();
  }

  /** It waits for any listing before it, which may be out of date. */
  #list(): void {
    const { desk } = this;
    this.#listing = this.#listing.then(() =>
      desk.act('list mail', () => desk.goods.listMail(this.#starts.at(-1))),
    );
  }

  #read(letter: Letter | undefined): void {
    this.#reading = letter;
    this.desk.host.refresh();
    if (letter && !letter.read) void this.#handle(letter, 'read');
  }

  #write(start?: { to: string; subject: string }): Draft {
    const done = () => {
      this.#draft = undefined;
      this.desk.host.refresh();
    };
    this.#draft = new Draft(this.desk, done, start);
    this.desk.host.refresh();
    return this.#draft;
  }

  async #handle(letter: Letter, deed: LetterDeed): Promise<void> {
    const { desk } = this;
    const done = await desk.act(`letter ${letter.id}`, () =>
      desk.goods.handleLetter(letter, deed, desk.npcFor('mail')),
    );
    if (done && deed !== 'read' && letter.id === this.#reading?.id)
      this.#read(deed === 'take' ? { ...letter, items: [], money: {}, read: true } : undefined);
    this.#list();
  }

  #page(view: View, page: MailPage | undefined): Node[] {
    const { from = 0, total = 0, letters = [] } = page ?? {};
    const end = from + letters.length;
    const turner = (label: string, starts: number[], enabled: boolean) =>
      view.button(label, {
        about: 'list mail',
        enabled: () => enabled,
        press: () => this.#turn(starts),
      });
    const turners = [
      turner('Newer', this.#starts.slice(0, -1), from > 0),
      turner('Older', [...this.#starts, end], end < total),
    ];
    return [
      letters.length > 0
        ? styled('div', 'list', ...letters.map((letter) => this.#envelope(letter)))
        : note(page ? 'You have no letters.' : 'Opening…'),
      row(
        styled('span', 'grow dim', total > letters.length ? `${from + 1}–${end} of ${total}` : ''),
        ...(total > letters.length ? turners : []),
        view.button('Write', { style: 'primary', press: () => this.#write() }),
      ),
    ];
  }

  #envelope(letter: Letter): HTMLElement {
    const [first] = [...letter.items, ...samplesOf(letter.money)];
    const button = styled(
      'button',
      letter.read ? 'row envelope' : 'row envelope unread',
      first ? this.desk.catalogue.icon(first.kind) : icon('envelope'),
      styled(
        'span',
        'lines grow',
        styled('bdi', 'name', letter.subject || 'No subject'),
        senderOf(letter),
      ),
      styled('span', 'dim', DATES.format(letter.sentMs)),
    );
    button.onclick = () => this.#read(letter);
    return button;
  }

  #letter(view: View, letter: Letter): Node[] {
    const { sender, subject, body, items, money, sentMs, expiryMs, fromGame, returned } = letter;
    const about = `letter ${letter.id}`;
    const laden = items.length + samplesOf(money).length > 0;
    const take = { verb: 'Take all', run: () => this.#handle(letter, 'take') };
    const cells = items.map((sample) =>
      view.cell({
        about,
        sample: () => sample,
        cargo: () => ({ sample, takeBack: take }),
        deed: () => take,
      }),
    );
    const asking = (verb: string, deed: LetterDeed, question: string) =>
      view.button(verb, {
        about,
        press: async () => (await confirmed(question, verb)) && this.#handle(letter, deed),
      });
    const reply = () => this.#write({ to: sender, subject: `Re: ${subject.replace(/^Re: /, '')}` });
    const buttons = [
      !fromGame && view.button('Reply', { press: reply }),
      laden && !fromGame && !returned && asking('Return', 'return', `Send it back to ${sender}?`),
      !laden && asking('Delete', 'delete', 'Delete this letter?'),
      laden && view.button(take.verb, { about, style: 'primary', press: take.run }),
    ];
    const dates = TIMES.format(sentMs) + (expiryMs ? ` · expires ${DATES.format(expiryMs)}` : '');
    return [
      styled(
        'div',
        'lines',
        styled('bdi', 'subject', subject),
        senderOf(letter),
        element('small', dates),
      ),
      Object.assign(styled('p', 'paper', body), { dir: 'auto' }),
      ...(laden ? [grid(...cells), styled('div', 'named', view.amounts(money))] : []),
      row(
        view.button('Back', { press: () => this.#read(undefined) }),
        styled('span', 'grow'),
        ...buttons.filter((button) => button !== false),
      ),
    ];
  }
}

/** The seal is no text, so no player's name can pass for it. */
function senderOf({ sender, fromGame, returned }: Letter): HTMLElement {
  const seal = fromGame ? [styled('b', 'seal', 'Official')] : [];
  return styled('span', 'dim', ...seal, returned ? 'Back from ' : 'From ', element('bdi', sender));
}
