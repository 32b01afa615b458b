import type { GuildInvitation, GuildMember } from '@throng/client';
import { element, styled } from '../../dom.js';
import { confirmed, whatText } from '../../goods/ask.js';
import type { Desk } from '../../goods/desk.js';
import { note, row, type View } from '../../goods/view.js';
import type { Panel } from '../../goods/window.js';
import { may, memberChoices } from '../choices.js';
import { crown, deedButton, derived, list, moreButton, nameForm, personRow } from '../parts.js';
import type { Social } from '../social.js';
import { byPresence, calling, isolated } from '../words.js';

/** The guild and its roster; or, for a player who has none, the ways into one. */
export class GuildPanel implements Panel {
  readonly title = 'Guild';

  constructor(
    private readonly desk: Desk,
    private readonly social: Social,
    private readonly openBank: () => void,
  ) {}

  opened(): void {
    const { guild } = this.desk.game;
    if (guild.roster) return; // It has stayed open through a journey.
    // Without a guild it is refused, and the SDK asks again once there is one.
    if (guild.name === undefined) void guild.openRoster();
    else void this.desk.act('roster', () => guild.openRoster());
  }

  closed(): void {
    void this.desk.game.guild.closeRoster();
  }

  shape() {
    const { name, leader, rank, ranks } = this.desk.game.guild;
    return [name, leader, rank?.id, JSON.stringify(ranks)];
  }

  build(view: View): Node[] {
    const { desk } = this;
    const { game } = desk;
    const { guild } = game;
    if (guild.name === undefined) return this.#outside(view);
    const those = (invited: boolean) =>
      derived(
        () => guild.roster,
        (roster) =>
          [...(roster?.values() ?? [])]
            .filter(({ rank }) => (rank === undefined) === invited)
            .sort(byPresence),
      );
    const members = those(false);
    const online = () => members().filter(({ presence }) => presence !== 'offline').length;
    const counts = () => `${guild.size} of ${guild.capacity} · ${online()} online`;
    const invite = { Invite: (name: string) => guild.invite(name) };
    const draw = (member: GuildMember) => this.#member(member);
    return [
      row(styled('bdi', 'name title grow', guild.name), view.text('dim', counts)),
      this.#motd(view),
      ...(may(game, 'invite') ? [nameForm(desk, view, 'A player’s name', invite)] : []),
      styled(
        'div',
        'scrolls',
        list(view, 'Members', members, draw),
        list(view, 'Invited', those(true), draw),
      ),
      this.#tools(view, guild.name),
    ];
  }

  #outside(view: View): Node[] {
    const { desk } = this;
    const { guild } = desk.game;
    const invitation = ({ guild: name, from }: GuildInvitation) =>
      personRow(
        { name },
        [`From ${isolated(from)}`],
        deedButton(desk, 'Join', name, () => guild.accept(name)),
        deedButton(desk, 'Decline', name, () => guild.decline(name)),
      );
    return [
      nameForm(desk, view, 'A new guild’s name', { Found: (name) => guild.create(name) }),
      list(view, 'Invitations', () => guild.invitations, invitation),
      note('You are in no guild. Found one, or ask a member to invite you.'),
    ];
  }

  #motd(view: View): HTMLElement {
    const { desk } = this;
    const { guild } = desk.game;
    const edit = view.button('Edit', {
      about: 'motd',
      async press() {
        const text = await whatText('The message of the day', 'Save', guild.motd);
        if (text !== undefined) await desk.act('motd', () => guild.setMotd(text));
      },
    });
    edit.ariaLabel = 'Edit the message of the day';
    edit.hidden = !may(desk.game, 'setMotd');
    const text = view.text('grow motd', () => guild.motd || 'No message of the day.');
    return styled('div', 'row card', text, edit);
  }

  #member(member: GuildMember): HTMLElement {
    const { social } = this;
    const { game } = this.desk;
    const { name, rank, note } = member;
    const more = moreButton(name, () => social.menu.open(more, name, memberChoices(game, member)));
    const title = game.guild.ranks.find(({ id }) => id === rank)?.name ?? '';
    const below = [calling(member), rank === undefined ? '' : social.whereabouts(member)];
    const marks = [...crown(name === game.guild.leader), styled('bdi', 'standing', title)];
    const row = personRow(member, below, ...marks, more);
    if (note) row.querySelector('.lines')?.append(styled('small', 'remark', element('bdi', note)));
    return row;
  }

  #tools(view: View, name: string): HTMLElement {
    const { desk } = this;
    const { guild, self, goods } = desk.game;
    const leave = async () => {
      if (!(await confirmed(`Leave ${isolated(name)}?`, 'Leave'))) return;
      await desk.act('leave guild', () => guild.leave());
    };
    const disband = async () => {
      const typed = await whatText(`To end ${isolated(name)} for good, type its name.`, 'Disband');
      if (typed) await desk.act('disband', () => guild.disband(typed));
    };
    const bank = view.button('Guild bank', { press: this.openBank });
    const end = view.button('Disband', { about: 'disband', style: 'quiet', press: disband });
    bank.hidden = !goods.economy;
    end.hidden = guild.leader !== self.name;
    return row(
      bank,
      styled('span', 'grow'),
      end,
      view.button('Leave the guild', { about: 'leave guild', style: 'quiet', press: leave }),
    );
  }
}
