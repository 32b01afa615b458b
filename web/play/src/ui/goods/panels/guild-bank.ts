import type { Currency, GuildBank as Vault, GuildItem, Item } from '@throng/client';
import { element, styled } from '../../dom.js';
import { ago } from '../../social/words.js';
import { howMany } from '../ask.js';
import { figure } from '../catalogue.js';
import type { Desk } from '../desk.js';
import type { Cargo, Deed } from '../drag.js';
import { grid, note, row, times, type View } from '../view.js';
import type { Panel } from '../window.js';

/** The server tells of other members' changes for five minutes after it was last asked. */
const ASK_AGAIN_MS = 120_000;
const OPENING = 'open guild bank';

/** The bank that a guild shares, what the player may still take from it, and who has done what. */
export class GuildBank implements Panel {
  readonly title = 'Guild bank';
  #askedAtMs = 0;
  /** The player's rank as it was then, on which the allowance depends. */
  #askedAs = '';
  #admitted = false;

  constructor(private readonly desk: Desk) {}

  opened(): void {
    this.#admitted = false; // What the SDK has may be from long ago, or from another town.
    void this.#ask();
  }

  shape() {
    const { bank } = this.desk.game.guild;
    const shown = this.#admitted && bank;
    return [shown ? extent(bank) : String(this.desk.pending(OPENING)), ...this.#currencies];
  }

  build(view: View): Node[] {
    const { desk } = this;
    const { bank } = desk.game.guild;
    if (!this.#admitted || !bank) return [note(desk.pending(OPENING) ? 'Opening…' : 'It is shut.')];
    const cells = grid(...times(extent(bank), (index) => this.#cell(view, index)));
    return [
      view.live(cells, () => this.#stale && void this.#ask()),
      ...this.#currencies.map((it) => this.#money(view, it)),
      view.text('dim', () => this.#allowance()),
      this.#log(view),
    ];
  }

  deedFor(item: Item): Deed | undefined {
    return this.receive({ sample: item, item });
  }

  receive({ item }: Cargo): Deed | undefined {
    const { desk } = this;
    if (item?.slot.place !== 'bag') return undefined;
    return desk.deed('Deposit', item, (part) => desk.game.guild.depositItem(part, this.#banker));
  }

  get #stale(): boolean {
    const reranked = this.#askedAs !== JSON.stringify([this.desk.game.guild.rank]);
    return reranked || performance.now() - this.#askedAtMs > ASK_AGAIN_MS;
  }

  get #banker() {
    return this.desk.npcFor('bank');
  }

  /** What was banked before it ceased to be tradable can still be withdrawn. */
  get #currencies(): Currency[] {
    const { goods, guild } = this.desk.game;
    return [...(goods.economy?.currencies.values() ?? [])].filter(
      ({ id, tradable }) => tradable || guild.bank?.money[id],
    );
  }

  async #ask(): Promise<void> {
    const { desk } = this;
    if (desk.pending(OPENING)) return;
    this.#askedAtMs = performance.now();
    this.#askedAs = JSON.stringify([desk.game.guild.rank]);
    this.#admitted = await desk.act(OPENING, () => desk.game.guild.openBank(this.#banker));
    desk.host.refresh();
  }

  #cell(view: View, index: number): HTMLElement {
    const { desk } = this;
    const { guild } = desk.game;
    const about = `guild bank ${index}`;
    const sample = () => guild.bank?.items.get(index);
    const taking = (item: GuildItem): Deed => ({
      verb: 'Withdraw',
      most: item.count,
      run: (count) => desk.act(about, () => guild.withdrawItem({ ...item, count }, this.#banker)),
    });
    return view.cell({
      ...{ place: `Guild slot ${index + 1}`, about, sample },
      cargo() {
        const item = sample();
        return item && { sample: item, takeBack: taking(item) };
      },
      deed() {
        const item = sample();
        return item && taking(item);
      },
    });
  }

  #money(view: View, { id, name }: Currency): HTMLElement {
    const { desk } = this;
    const { guild } = desk.game;
    const banked = () => guild.bank?.money[id] ?? 0;
    const allowed = () =>
      guild.bank?.allowance ? (guild.bank.allowance.money[id] ?? 0) : Infinity;
    const button = (verb: string, deed: 'depositMoney' | 'withdrawMoney', most: () => number) =>
      view.button(verb, {
        about: `${deed} ${id}`,
        enabled: () => most() > 0,
        press: async () => {
          const count = await howMany(`${verb} how much ${name}?`, verb, most());
          if (count) await desk.act(`${deed} ${id}`, () => guild[deed](id, count, this.#banker));
        },
      });
    return row(
      styled('span', 'amounts named grow', view.amount(id, banked)),
      button('Deposit', 'depositMoney', () => desk.catalogue.held(id)),
      button('Withdraw', 'withdrawMoney', () => Math.min(banked(), allowed())),
    );
  }

  #allowance(): string {
    const { allowance } = this.desk.game.guild.bank ?? {};
    if (!allowance) return '';
    const items = `${figure(allowance.items)} ${allowance.items === 1 ? 'item' : 'items'}`;
    const money = Object.values(allowance.money).some(Boolean);
    if (!money && !allowance.items) return 'You may take nothing more today.';
    const left = money ? `${items} and ${this.desk.catalogue.list(allowance.money)}` : items;
    return `You may still take ${left} today.`;
  }

  #log(view: View): HTMLElement {
    const { catalogue, game } = this.desk;
    const entries = Object.assign(element('ul'), { ariaLabel: 'Log' });
    let drawn: Vault | undefined;
    const entry = ({ name, goods, count, atMs }: Vault['log'][number]) => {
      const label = catalogue.label({ kind: goods, count: Math.abs(count) });
      const deed = styled('span', count < 0 ? 'bad' : 'good', count < 0 ? ' took ' : ' put in ');
      const words = styled('span', 'grow', element('bdi', name), deed, element('bdi', label));
      return styled('li', 'row', words, ' ', styled('small', 'dim', ago(atMs, Date.now())));
    };
    return view.live(styled('details', 'ledger', element('summary', 'Log'), entries), () => {
      if (drawn === game.guild.bank) return;
      drawn = game.guild.bank;
      entries.replaceChildren(...(drawn?.log.map(entry) ?? []));
    });
  }
}

/** A bank that a reload made smaller may still have items beyond its end. */
function extent({ slots, items }: Vault): number {
  return Math.max(slots, ...[...items.keys()].map((index) => index + 1));
}
