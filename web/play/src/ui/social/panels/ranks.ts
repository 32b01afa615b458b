import type { GuildPermission, RankDraft } from '@throng/client';
import { element, styled } from '../../dom.js';
import type { Desk } from '../../goods/desk.js';
import { row, type View } from '../../goods/view.js';
import type { Panel } from '../../goods/window.js';

const PERMISSIONS: Record<GuildPermission, string> = {
  speak: 'Speak',
  invite: 'Invite',
  kick: 'Remove',
  setRank: 'Set ranks',
  setMotd: 'Set the message',
  setNote: 'Set notes',
  deposit: 'Deposit',
  withdraw: 'Withdraw',
};

type Draft = { -readonly [Key in keyof RankDraft]: RankDraft[Key] };

/** What each rank of the guild may do. Its leader edits them all, and saves them at once. */
export class Ranks implements Panel {
  readonly title = 'Ranks';
  /** A change to their number or order makes a new array. */
  #drafts: Draft[] = [];
  #saved = '';
  #unfolded: Draft | undefined;

  constructor(private readonly desk: Desk) {}

  shape() {
    if (this.#saved !== JSON.stringify(this.desk.game.guild.ranks)) this.#revert();
    return [this.#drafts, this.#leads];
  }

  build(view: View): Node[] {
    const { desk } = this;
    const ranks = this.#drafts.map((draft, index) => this.#rank(view, draft, index));
    const changed = () => JSON.stringify(this.#drafts) !== this.#saved;
    const add = () => {
      this.#unfolded = { name: 'New rank', permissions: ['speak'] };
      this.#arrange([...this.#drafts, this.#unfolded]);
    };
    const tools = row(
      view.button('Add a rank', { press: add }),
      styled('span', 'grow'),
      view.button('Revert', { enabled: changed, press: () => this.#revert() }),
      view.button('Save', {
        about: 'ranks',
        style: 'primary',
        enabled: changed,
        press: () => desk.act('ranks', () => desk.game.guild.setRanks(this.#drafts)),
      }),
    );
    tools.hidden = !this.#leads;
    return [styled('div', 'scrolls', ...ranks), tools];
  }

  get #leads(): boolean {
    const { guild, self } = this.desk.game;
    return guild.leader === self.name;
  }

  #revert(): void {
    const { ranks } = this.desk.game.guild;
    this.#saved = JSON.stringify(ranks);
    const drafts = ranks.map((rank) => ({ ...rank }));
    this.#unfolded = drafts.find(({ id }) => id === this.#unfolded?.id);
    this.#arrange(drafts);
  }

  #arrange(drafts: Draft[]): void {
    this.#drafts = drafts;
    this.desk.host.refresh();
  }

  #rank(view: View, draft: Draft, index: number): HTMLElement {
    const name = Object.assign(styled('input', 'grow'), { value: draft.name, dir: 'auto' });
    name.ariaLabel = 'Name of the rank';
    name.oninput = () => (draft.name = name.value);
    const fields = element(
      'fieldset',
      ...(this.#leads ? [row(name, ...(index > 0 ? this.#movers(view, draft, index) : []))] : []),
      ...(index > 0
        ? [this.#permissions(draft), this.#limits(view, draft)]
        : [styled('small', 'dim', 'The leader may do everything, without limit.')]),
    );
    fields.disabled = !this.#leads;
    fields.addEventListener('input', () => this.desk.host.refresh());

    const marks = [
      draft.id === this.desk.game.guild.rank?.id && 'yours',
      index === this.#drafts.length - 1 && 'for newcomers',
    ];
    const title = view.text('name', () => draft.name);
    const summary = element(
      'summary',
      title,
      ' ',
      styled('small', 'dim', marks.filter(Boolean).join(', ')),
    );
    const card = styled('details', 'card', summary, fields);
    card.open = draft === this.#unfolded;
    card.ontoggle = () => card.open && (this.#unfolded = draft);
    return card;
  }

  #movers(view: View, draft: Draft, index: number): HTMLElement[] {
    const others = this.#drafts.filter((other) => other !== draft);
    const button = (label: string, ariaLabel: string, can: boolean, after: Draft[]) =>
      Object.assign(view.button(label, { enabled: () => can, press: () => this.#arrange(after) }), {
        ariaLabel,
        title: ariaLabel,
      });
    return [
      button('↑', 'Move up', index > 1, others.toSpliced(index - 1, 0, draft)),
      button('↓', 'Move down', index < others.length, others.toSpliced(index + 1, 0, draft)),
      button('×', 'Remove the rank', others.length > 1, others),
    ];
  }

  #permissions(draft: Draft): HTMLElement {
    const all = Object.keys(PERMISSIONS) as GuildPermission[];
    const boxes = all.map((permission) => {
      const box = Object.assign(element('input'), { type: 'checkbox' });
      box.checked = draft.permissions.includes(permission);
      box.oninput = () => {
        const had = draft.permissions;
        draft.permissions = all.filter((it) =>
          it === permission ? box.checked : had.includes(it),
        );
      };
      return element('label', box, PERMISSIONS[permission]);
    });
    return styled('div', 'boxes', ...boxes);
  }

  #limits(view: View, draft: Draft): HTMLElement {
    const money = view.moneyFields();
    for (const [id, field] of money.fields) {
      field.value = String(draft.moneyADay?.[id] ?? 0);
      field.oninput = () => (draft.moneyADay = { ...draft.moneyADay, [id]: Number(field.value) });
    }
    const items = Object.assign(element('input'), { type: 'number', min: '0' });
    items.value = String(draft.itemsADay ?? 0);
    items.oninput = () => (draft.itemsADay = Number(items.value));
    const limits = styled(
      'div',
      'limits',
      element('h3', 'From the bank, in a day'),
      styled('label', 'field', element('span', 'Items'), items),
      ...money.rows,
    );
    return view.live(limits, () => {
      limits.hidden = !this.desk.goods.economy || !draft.permissions.includes('withdraw');
    });
  }
}
