import type { Entity, Trade } from '@throng/client';
import { itemWord } from '../../item-words.js';
import { byId, element, inWords, setText } from '../dom.js';
import { sentence } from '../explain.js';
import type { Desk } from './desk.js';
import { icon } from './icons.js';

/** What the target's frame says of a player's gear, and all of a trade but the trading. */
export class Invitations {
  readonly #root = byId('invitation', HTMLElement);
  readonly #invite = byId('invite', HTMLButtonElement);
  readonly #accept = byId('accept', HTMLButtonElement);
  #dressed: Entity['descriptor'];

  constructor(
    private readonly desk: Desk,
    private readonly targeting: { readonly target: Entity | undefined },
  ) {
    const { goods } = desk;
    const request = (player: Pick<Entity, 'id'> | undefined) =>
      player && desk.act('invite', () => goods.requestTrade(player));
    this.#invite.onclick = () => request(targeting.target);
    this.#accept.onclick = () => request(goods.trade && { id: goods.trade.partnerId });
    byId('refuse', HTMLElement).onclick = () => desk.act('cancel', () => goods.cancelTrade());
    byId('target-gear', HTMLElement).replaceChildren();
    desk.game.on('trade', (trade) => this.#conclude(trade));
  }

  refresh(): void {
    const { trade, economy } = this.desk.goods;
    const { descriptor } = this.targeting.target ?? {};
    byId('target-player', HTMLElement).hidden = !economy || descriptor?.npc !== false;
    this.#invite.disabled = trade !== undefined;
    this.#invite.ariaBusy = this.#accept.ariaBusy = String(this.desk.pending('invite'));
    if (descriptor !== this.#dressed) this.#dress((this.#dressed = descriptor));

    const invited = trade?.state === 'invited';
    this.#root.hidden = !invited && trade?.state !== 'inviting';
    this.#accept.hidden = !invited;
    const name = trade?.partnerName ?? '';
    const text = invited ? `${name} would like to trade.` : `Waiting for ${name} to answer…`;
    setText(byId('invitation-text', HTMLElement), text);
    setText(byId('refuse', HTMLElement), invited ? 'Decline' : 'Withdraw');
  }

  #dress(descriptor: Entity['descriptor']): void {
    const pictures = Object.values(descriptor?.gearLooks ?? {}).map((look) => {
      const picture = element('span', icon(itemWord(look) ?? 'pouch'));
      return Object.assign(picture, { role: 'img', title: inWords(look) });
    });
    byId('target-gear', HTMLElement).replaceChildren(...pictures);
  }

  #conclude({ state, partnerName, message }: Trade): void {
    const { host } = this.desk;
    if (state === 'completed') host.tell(`You have traded with ${partnerName}.`);
    if (state === 'cancelled') host.tell(sentence(message || 'The trade is off'));
  }
}
