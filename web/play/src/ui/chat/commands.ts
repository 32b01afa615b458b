// The slash commands that this page has of its own, and the hints for all of them.
import type { Channel, Chat, Command, GameClient, Verdict } from '@throng/client';
import { refusal } from '../../acts/refusals.js';
import { SHORTCUTS, splitName } from './parse.js';

type Game = Pick<GameClient, 'chat' | 'contacts' | 'party' | 'guild'>;

export interface Context {
  readonly game: Game;
  /** The name of the player who is targeted, if one is. */
  readonly target: string | undefined;
  readonly names: readonly string[];
}

/** An action, or a sentence in place of one. */
export type Outcome = Promise<Verdict> | string;

interface OwnCommand extends Command {
  /** Gives undefined if the rest of the line lacks something. */
  run(rest: string, context: Context): Outcome | undefined;
}

/** parse.ts reads these. */
const SPEECH = [
  hint('s', 'TEXT', 'Say it to those nearby'),
  hint('m', 'TEXT', 'Say it to the map'),
  hint('world', 'TEXT', 'Say it to the realm'),
  hint('p', 'TEXT', 'Say it to your party'),
  hint('g', 'TEXT', 'Say it to your guild'),
  hint('w', 'NAME TEXT', 'Whisper'),
  hint('r', 'TEXT', 'Answer the last whisper'),
  hint('me', 'DEED', 'Do something'),
];

const OWN: readonly OwnCommand[] = [
  about('invite', 'Invite to your party', ({ party }, name) => party.invite(name)),
  about('ginvite', 'Invite to your guild', ({ guild }, name) => guild.invite(name)),
  about('friend', 'Ask to be friends, or agree to', befriend),
  about('unfriend', 'End a friendship', ({ contacts }, name) => contacts.remove(name)),
  about('block', 'Hear no more from someone', ({ contacts }, name) => contacts.block(name)),
  about('unblock', 'Lift a block', ({ contacts }, name) => contacts.unblock(name)),
  {
    ...hint('report', 'NAME REASON', 'Report a player to the staff'),
    run(rest, { game, names }) {
      const [name, reason] = splitName(rest, names);
      return name && reason ? game.chat.report(name, reason) : undefined;
    },
  },
  {
    ...hint('join', 'CHANNEL', 'Join a channel'),
    run: (rest, { game }) => (rest ? game.chat.join(channelId(game, rest)) : listChannels(game)),
  },
  {
    ...hint('leave', 'CHANNEL', 'Leave a channel, or the party'),
    run(rest, { game }) {
      const id = channelId(game, rest);
      return id === 'party' ? game.party.leave() : id ? game.chat.leave(id) : undefined;
    },
  },
  {
    ...hint('help', '', 'List the commands'),
    run: (_, { game }) =>
      hintsFor('/', game)
        .map((it) => `${usageOf(it)}: ${it.description}`)
        .join('\n'),
  },
];

export function runOwn(name: string, rest: string, context: Context): Outcome {
  const command = OWN.find((it) => it.name === name);
  if (!command) return `There is no command /${name}. Try /help.`;
  return command.run(rest, context) ?? `Type ${usageOf(command)}.`;
}

export function remarkOn(outcome: Awaited<Outcome>): [text: string, tone: 'plain' | 'refusal'] {
  if (typeof outcome === 'string') return [outcome, 'plain'];
  // It is no failure: /goto, or the last yes to a match, may start the journey that cuts it off.
  if (outcome.code === 'CLOSED') return ['You left the zone before the answer came.', 'plain'];
  return outcome.accepted ? [outcome.message, 'plain'] : [refusal(outcome), 'refusal'];
}

/** The commands that a line may turn out to be, the shortest first once it has a letter. */
export function hintsFor(typed: string, { chat }: Pick<Game, 'chat'>): Command[] {
  const [, start, ended] = /^\/(\S*)(\s)?/u.exec(typed.toLowerCase()) ?? [];
  if (start === undefined) return [];
  const channels = slashChannels(chat)
    .filter(({ id, joined, readOnly }) => joined && !readOnly && !isBuiltIn(id))
    .map(({ id, name }) => hint(id, 'TEXT', `Say it in ${name}`));
  const all = [...SPEECH, ...channels, ...OWN, ...chat.commands];
  const fitting = [...new Map(all.map((it) => [it.name.toLowerCase(), it]))]
    .filter(([name]) => (ended ? name === start : name.startsWith(start)))
    .map(([, it]) => it);
  return start ? fitting.sort((a, b) => a.name.length - b.name.length) : fitting;
}

/** Those that a slash and their id reach. A channel called `help` must not take `/help` away. */
export function slashChannels({ channels }: Chat): Channel[] {
  const taken = [...SPEECH, ...OWN].map(({ name }) => name);
  return [...channels.values()].filter(({ id }) => !taken.includes(id));
}

export function usageOf({ name, usage }: Command): string {
  return `/${name} ${usage}`.trim();
}

export function befriend({ contacts }: Pick<Game, 'contacts'>, name: string): Promise<Verdict> {
  const asked = [...contacts.all.values()].some(
    (it) => it.tie === 'requesting' && it.name.toLowerCase() === name.toLowerCase(),
  );
  return asked ? contacts.accept(name) : contacts.request(name);
}

function hint(name: string, usage: string, description: string): Command {
  return { name, usage, description };
}

/** A command about the player whom it names, or else the one who is targeted. */
function about(
  name: string,
  description: string,
  act: (game: Game, name: string) => Promise<Verdict>,
): OwnCommand {
  return {
    ...hint(name, 'NAME', description),
    run(rest, { game, target }) {
      const whom = rest.replace(/^"(.*)"$/, '$1') || target;
      return whom ? act(game, whom) : undefined;
    },
  };
}

function isBuiltIn(channel: string): boolean {
  return channel === 'whisper' || [...SHORTCUTS.values()].includes(channel);
}

function channelId({ chat }: Game, typed: string): string {
  const word = typed.toLowerCase();
  return [...chat.channels.values()].find(({ name }) => name.toLowerCase() === word)?.id ?? word;
}

function listChannels({ chat }: Game): string {
  const open = [...chat.channels.values()].filter(({ optional, joined }) => optional && !joined);
  const ids = open.map(({ id }) => id).join(', ');
  return ids ? `You can join: ${ids}.` : 'There is no other channel to join.';
}
