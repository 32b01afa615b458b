import type { LootRule, PartyMember } from '@throng/client';
import { element, inWords, styled } from '../../dom.js';
import type { Desk } from '../../goods/desk.js';
import { row, type View } from '../../goods/view.js';
import type { Panel } from '../../goods/window.js';
import { crown, deedButton, list, moreButton, nameForm, personRow } from '../parts.js';
import type { Social } from '../social.js';
import { calling } from '../words.js';
import { FinderSection } from './finder.js';

const LOOT_RULES: Record<LootRule, string> = {
  roundRobin: 'In turns',
  freeForAll: 'Free for all',
  leader: 'The leader’s',
};

/** The party, its leader's tools, and the group finder. */
export class PartyPanel implements Panel {
  readonly title = 'Party';
  readonly #finder: FinderSection;

  constructor(
    private readonly desk: Desk,
    private readonly social: Social,
  ) {
    this.#finder = new FinderSection(desk);
  }

  opened(): void {
    this.#finder.ask();
  }

  shape() {
    return [];
  }

  build(view: View): Node[] {
    const { desk } = this;
    const { party } = desk.game;
    const invited = (name: string) =>
      personRow(
        { name },
        [],
        deedButton(desk, 'Withdraw', name, () => party.withdraw(name)),
      );
    return [
      nameForm(desk, view, 'A player’s name', { Invite: (name) => party.invite(name) }),
      list(
        view,
        'Members',
        () => party.members,
        (member) => this.#member(member),
      ),
      list(view, 'Invited', () => party.invited, invited),
      view.live(this.#tools(view), (tools) => (tools.hidden = party.members.length === 0)),
      this.#finder.build(view),
    ];
  }

  #member(member: PartyMember): HTMLElement {
    const { social, desk } = this;
    const { name, role = '' } = member;
    const more = moreButton(name, () => social.menu.open(more, name));
    const below = [calling(member), inWords(role), social.whereabouts(member)];
    return personRow(member, below, ...crown(name === desk.game.party.leader), more);
  }

  #tools(view: View): HTMLElement {
    const { desk } = this;
    const { game } = desk;
    const { party } = game;
    const rules = Object.entries(LOOT_RULES).map(([rule, name]) => new Option(name, rule));
    const loot = view.live(element('select', ...rules), (select) => {
      select.disabled = party.leader !== game.self.name;
      if (!desk.pending('loot') && select.value !== party.loot) select.value = party.loot;
    });
    loot.onchange = () => desk.act('loot', () => party.setLoot(loot.value as LootRule));
    const apart = () => {
      const { map, layer } = party.members.find(({ name }) => name === party.leader) ?? {};
      return map === game.zone.map && layer !== undefined && layer !== game.zone.layer;
    };
    return row(
      styled('label', 'field grow', element('span', 'Loot'), loot),
      view.live(
        view.button('Join the leader', {
          about: 'join leader',
          press: () => desk.act('join leader', () => party.joinLeader()),
        }),
        (button) => (button.hidden = !apart()),
      ),
      view.button('Leave the party', {
        about: 'leave party',
        press: () => desk.act('leave party', () => party.leave()),
      }),
    );
  }
}
