// What players and the game say. All of it is plain text, and most of it is a player's.
import type { Entity } from './entity.js';
import type { Item, ItemKind, Stack } from './items.js';
import type { Verdict } from './play.js';

/** An item in a line. The server has seen that the sender had it. */
export interface ItemLink {
  readonly stack: Stack;
  readonly kind: ItemKind;
}

export interface ChatLine {
  readonly id: number;
  /** A key of `Chat.channels`, or `whisper` or `notice`. */
  readonly channel: string;
  /** Only this tells a player's line from the game's, so make the two look different. */
  readonly source: 'player' | 'game' | 'operator';
  /** Empty unless it is a player's. */
  readonly sender: string;
  /** Whether the sender has a role that an operator gave. */
  readonly staff: boolean;
  /** Empty unless it is a whisper, which its sender gets too. */
  readonly to: string;
  /** Who has just said it in `nearby`, if in view. */
  readonly speaker: Entity | undefined;
  /** Its words and its links, in order. */
  readonly parts: readonly (string | ItemLink)[];
  /** The same as one string, with each link as `[Name]`. A player can type that too. */
  readonly text: string;
  /** Whether it is a deed and not speech, as in "Ada waves". */
  readonly emote: boolean;
  /** Since 1970, and not on the zone's clock. */
  readonly sentMs: number;
  /** Whether it was said before the player was there to hear it. */
  readonly past: boolean;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  readonly joined: boolean;
  /** Whether the player may join and leave it at will. */
  readonly optional: boolean;
  readonly readOnly: boolean;
}

/** A slash command of the game's scripts, or for the staff. */
export interface Command {
  /** Without the slash. */
  readonly name: string;
  /** Its arguments, such as `NAME [COUNT]`. */
  readonly usage: string;
  readonly description: string;
}

export interface Mute {
  readonly reason: string;
  /** Since 1970. Undefined if it has no end. */
  readonly untilMs: number | undefined;
}

/** Text, or text with items of the player's own in it. */
export type Words = string | readonly (string | Item)[];

export interface Chat {
  /** The latest 100 of each channel, oldest first. */
  readonly lines: readonly ChatLine[];
  /** Those that the player is in or could join, by id. */
  readonly channels: ReadonlyMap<string, Channel>;
  /** Of one line: code points, and links. Undefined until the channels arrive. */
  readonly limits: { readonly length: number; readonly links: number } | undefined;
  /** Those that the player may run. */
  readonly commands: readonly Command[];
  readonly mute: Mute | undefined;

  say(channel: string, words: Words, options?: { emote?: boolean }): Promise<Verdict>;
  whisper(to: string, words: Words, options?: { emote?: boolean }): Promise<Verdict>;
  /** Each is for a channel that is `optional`. */
  join(channel: string): Promise<Verdict>;
  leave(channel: string): Promise<Verdict>;
  /** Runs one of `commands`, with the rest of the line. */
  command(name: string, rest?: string): Promise<Verdict>;
  /** Reports a player to the staff. The server adds the chat that surrounds it. */
  report(name: string, reason: string): Promise<Verdict>;
}

export interface ChatEvents {
  /** Each line comes once. A new listener is first told of `Chat.lines`. */
  chat: ChatLine;
  channels: Chat['channels'];
  commands: Chat['commands'];
  /** Undefined when it is lifted. */
  mute: Mute | undefined;
}
