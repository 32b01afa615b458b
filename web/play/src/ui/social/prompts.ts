import type { GameClient, Verdict } from '@throng/client';
import type { ChatBox } from '../chat/chat-box.js';
import { byId, element, inWords, setText, styled } from '../dom.js';
import { OfferQueue } from './offer-queue.js';
import { clock } from './words.js';

interface Offer {
  readonly key: string;
  readonly words: () => (Node | string)[];
  readonly expiryMs: number;
  /** Undefined once it has been answered, and awaits others. */
  readonly answer?: (yes: boolean) => Promise<Verdict>;
}

/** Asks about a match or an invitation, one at a time and the most urgent first. */
export class Prompts {
  readonly #root = byId('offer', HTMLElement);
  readonly #queue = new OfferQueue<Offer>();
  #time = element('small');
  #answering = false;

  constructor(
    private readonly game: GameClient,
    private readonly chat: ChatBox,
  ) {}

  answer(yes: boolean): void {
    const answer = this.#queue.shown?.answer;
    if (!answer || this.#answering || !this.#queue.settled(Date.now())) return;
    this.#answering = true;
    void this.chat.report(answer(yes)).then(() => (this.#answering = false));
  }

  refresh(nowMs: number): void {
    const before = this.#queue.shown;
    this.#queue.update(this.#offers(), nowMs);
    const offer = this.#queue.shown;
    this.#root.hidden = !offer;
    if (!offer) return;
    if (offer.key !== before?.key) this.#draw(offer);
    for (const button of this.#root.querySelectorAll('button'))
      button.disabled = this.#answering || !this.#queue.settled(nowMs);
    setText(this.#time, offer.expiryMs > nowMs ? clock(offer.expiryMs - nowMs) : '');
  }

  #draw({ words, answer }: Offer): void {
    const button = (className: string, key: string, label: string, yes: boolean) => {
      const cap = Object.assign(element('kbd', key), { ariaHidden: 'true' });
      return Object.assign(styled('button', className, cap, ' ', label), {
        onclick: () => this.answer(yes),
      });
    };
    const buttons = [button('primary', 'Y', 'Join', true), button('', 'X', 'Decline', false)];
    this.#time = Object.assign(element('small'), { ariaHidden: 'true' });
    this.#root.replaceChildren(
      element('p', ...words(), ' ', this.#time),
      ...(answer ? buttons : []),
    );
  }

  #offers(): Offer[] {
    const { party, guild } = this.game;
    const name = (text: string) => element('b', element('bdi', text));
    return [
      ...this.#match(name),
      ...party.invitations.map(({ from, expiryMs }) => ({
        key: `party ${from} ${expiryMs}`,
        words: () => [name(from), ' invites you to a party.'],
        expiryMs,
        answer: (yes: boolean) => (yes ? party.accept(from) : party.decline(from)),
      })),
      ...guild.invitations.map(({ guild: to, from, expiryMs }) => ({
        key: `guild ${to} ${expiryMs}`,
        words: () => [name(from), ' invites you to the guild ', name(to), '.'],
        expiryMs,
        answer: (yes: boolean) => (yes ? guild.accept(to) : guild.decline(to)),
      })),
    ];
  }

  #match(name: (text: string) => Node): Offer[] {
    const { finder } = this.game;
    if (!finder.search?.match) return [];
    const { state, activity, activityName, roles, match } = finder.search;
    const { accepted, size, expiryMs } = match;
    if (state === 'ready') {
      const words = () => [name(activityName), `: ${accepted} of ${size} are ready.`];
      return [{ key: `ready ${accepted} ${expiryMs}`, words, expiryMs }];
    }
    const known = finder.activities?.find(({ id }) => id === activity)?.roles;
    const role = known?.find(({ id }) => id === roles[0])?.name ?? inWords(roles[0] ?? '');
    return [
      {
        key: `match ${expiryMs}`,
        words: () => ['A group is ready for ', name(activityName), '. Your role: ', name(role)],
        expiryMs,
        answer: (yes) => (yes ? finder.accept() : finder.decline()),
      },
    ];
  }
}
