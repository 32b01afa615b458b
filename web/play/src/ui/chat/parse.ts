// What a typed line means. It touches no page.
import type { Item } from '@throng/client';

/** Who is to hear a line. */
export interface Audience {
  readonly channel: string;
  /** For a whisper. */
  readonly to?: string;
}

export interface Vocabulary {
  /** For a line that names none. */
  readonly audience: Audience;
  readonly channels: readonly string[];
  /** The server's. They come before this page's, since a game knows best what it means by a word. */
  readonly commands: readonly string[];
  /** Those whom the player knows, so that a name with a space in it needs no quotes. */
  readonly names: readonly string[];
  readonly lastWhisperer: string | undefined;
}

export type Intent =
  | { readonly kind: 'say'; readonly audience: Audience; readonly text: string; emote?: true }
  | { readonly kind: 'server' | 'own'; readonly name: string; readonly rest: string }
  | { readonly kind: 'mistake'; readonly message: string };

export const SHORTCUTS = new Map(
  Object.entries({
    ...{ s: 'nearby', say: 'nearby', m: 'map', map: 'map', world: 'world' },
    ...{ p: 'party', party: 'party', g: 'guild', guild: 'guild' },
  }),
);

export function parse(typed: string, known: Vocabulary): Intent {
  const line = typed.trim();
  const [, word, rest = ''] = /^\/([^\s/]\S*)\s*(.*)$/su.exec(line) ?? [];
  if (word === undefined) return say(known.audience, line.replace(/^\/(?=\/)/, ''));

  const name = word.toLowerCase();
  const command = known.commands.find((it) => it.toLowerCase() === name);
  if (command !== undefined) return { kind: 'server', name: command, rest };
  if (name === 'me') return { kind: 'say', audience: known.audience, text: rest, emote: true };
  if (name === 'w' || name === 'whisper') {
    const [to, text] = splitName(rest, known.names);
    return to ? say({ channel: 'whisper', to }, text) : mistake('Whisper with /w NAME TEXT.');
  }
  if (name === 'r' || name === 'reply') {
    const to = known.lastWhisperer;
    return to ? say({ channel: 'whisper', to }, rest) : mistake('Nobody has whispered to you.');
  }
  const channel =
    SHORTCUTS.get(name) ?? known.channels.find((id) => id !== 'whisper' && id === name);
  return channel ? say({ channel }, rest) : { kind: 'own', name, rest };
}

/** Whom a line that is still being typed has just turned to, as `/p ` or `/w Ada ` does. */
export function turnedTo(typed: string, known: Vocabulary): Audience | undefined {
  const intent = /^\/.*\s$/su.test(typed) ? parse(typed, known) : undefined;
  if (intent?.kind !== 'say' || intent.text || intent.emote) return undefined;
  const start = `${intent.audience.to ?? ''} `.toLowerCase();
  const naming = /^\/w\S*\s+[^"\s]/i.test(typed);
  const unfinished = naming && known.names.some((name) => name.toLowerCase().startsWith(start));
  return unfinished ? undefined : intent.audience;
}

/** Takes a name off the front: one in quotes, the longest that is known, or else one word. */
export function splitName(text: string, names: readonly string[]): [name: string, rest: string] {
  if (text.startsWith('"')) {
    const [, name = '', rest = ''] = /^"([^"]*)"\s*(.*)$/su.exec(text) ?? [];
    return [name.trim(), rest];
  }
  const starts = (name: string) => `${text} `.toLowerCase().startsWith(`${name} `.toLowerCase());
  const [longest] = names.filter(starts).sort((a, b) => b.length - a.length);
  const name = longest ?? /^\S*/u.exec(text)?.[0] ?? '';
  return [name, text.slice(name.length).trim()];
}

/** An item that was put in the line, and the text that stands for it there. */
export interface Link {
  readonly label: string;
  readonly item: Item;
}

/** Puts each item in place of the first of its label that is free. One whose label has gone is dropped. */
export function weave(text: string, links: readonly Link[]): (string | Item)[] {
  const parts: (string | Item)[] = [text];
  for (const { label, item } of links) {
    const index = parts.findIndex((part) => typeof part === 'string' && part.includes(label));
    const part = parts[index];
    if (typeof part !== 'string') continue;
    const at = part.indexOf(label);
    parts.splice(index, 1, part.slice(0, at), item, part.slice(at + label.length));
  }
  return parts.filter((part) => part !== '');
}

function say(audience: Audience, text: string): Intent {
  return { kind: 'say', audience, text };
}

function mistake(message: string): Intent {
  return { kind: 'mistake', message };
}
