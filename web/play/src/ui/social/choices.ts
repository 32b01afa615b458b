// What the player can do about another. The server has the last word on each.
import type { GameClient, GuildMember, GuildPermission, Verdict } from '@throng/client';
import { befriend } from '../chat/commands.js';
import { confirmed, whatText } from '../goods/ask.js';
import { isolated } from './words.js';

type Game = Pick<GameClient, 'self' | 'chat' | 'contacts' | 'party' | 'guild'>;

/** It gives no verdict if the player backs out. */
export type Choice = readonly [label: string, run: () => Promise<Verdict | undefined>];

export function contactChoices(game: Game, name: string): Choice[] {
  const { contacts } = game;
  const tie = contacts.all.get(name)?.tie;
  const whom = isolated(name);
  const reporting = async () => {
    const reason = await whatText(`What has ${whom} done? The staff will see the chat.`, 'Report');
    return reason ? game.chat.report(name, reason) : undefined;
  };
  return offered(
    (!tie || tie === 'requesting') && ['Add as a friend', () => befriend(game, name)],
    tie === 'requested' && ['Withdraw the request', () => contacts.withdraw(name)],
    tie === 'friend' && [
      'Remove from friends',
      sure(`Remove ${whom} from your friends?`, 'Remove', () => contacts.remove(name)),
    ],
    tie === 'blocked'
      ? ['Unblock', () => contacts.unblock(name)]
      : ['Block', sure(`Hear no more from ${whom}?`, 'Block', () => contacts.block(name))],
    ['Report', reporting],
  );
}

export function partyChoices({ self, party }: Game, name: string): Choice[] {
  const member = party.members.some((it) => it.name === name);
  const leads = party.leader === self.name;
  if (name === self.name) return offered(member && ['Leave the party', () => party.leave()]);
  const invited = party.invited.includes(name);
  return offered(
    !member && !invited && ['Invite to the party', () => party.invite(name)],
    invited && ['Withdraw the invitation', () => party.withdraw(name)],
    member && leads && ['Make party leader', () => party.passLead(name)],
    member && leads && ['Remove from the party', () => party.kick(name)],
  );
}

export function recruitChoices(game: Game, name: string): Choice[] {
  const { guild } = game;
  const open = may(game, 'invite') && !guild.roster?.has(name);
  return offered(open && ['Invite to the guild', () => guild.invite(name)]);
}

export function memberChoices(game: Game, { name, rank, note }: GuildMember): Choice[] {
  const { guild, self } = game;
  if (rank === undefined) {
    return offered(may(game, 'invite') && ['Withdraw from the guild', () => guild.withdraw(name)]);
  }
  const whom = isolated(name);
  const lower = guild.ranks.slice(guild.ranks.findIndex(({ id }) => id === guild.rank?.id) + 1);
  const below = lower.some(({ id }) => id === rank);
  const ranks = below && may(game, 'setRank') ? lower.filter(({ id }) => id !== rank) : [];
  const noting = async () => {
    const text = await whatText(`The note on ${whom}`, 'Save', note);
    return text === undefined ? undefined : guild.setNote(name, text);
  };
  return offered(
    (name === self.name || (below && may(game, 'setNote'))) && ['Edit the note', noting],
    ...ranks.map((it): Choice => [`Rank: ${it.name}`, () => guild.setRank(name, it.id)]),
    below &&
      guild.leader === self.name && [
        'Make guild leader',
        sure(`Hand the guild to ${whom}?`, 'Hand over', () => guild.passLead(name)),
      ],
    below &&
      may(game, 'kick') && [
        'Remove from the guild',
        sure(`Remove ${whom} from the guild?`, 'Remove', () => guild.kick(name)),
      ],
  );
}

export function may({ guild, self }: Pick<Game, 'guild' | 'self'>, permission: GuildPermission) {
  return guild.leader === self.name || (guild.rank?.permissions.includes(permission) ?? false);
}

function sure(question: string, verb: string, act: () => Promise<Verdict>): Choice[1] {
  return async () => ((await confirmed(question, verb)) ? act() : undefined);
}

function offered(...choices: (Choice | false)[]): Choice[] {
  return choices.filter((choice) => choice !== false);
}
