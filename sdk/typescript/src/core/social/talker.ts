import type { Channel, Chat, ChatLine, Command, Mute, Words } from '../../chat.js';
import type { Verdict } from '../../play.js';
import type { Message } from '../../wire/frames.js';
import { fromItem } from '../goods/translate.js';
import type { Attempt } from '../play/actions.js';
import type { Tell } from '../play/journal.js';
import type { Find } from '../play/translate.js';
import { Transcript } from './transcript.js';
import { LINK, toLine } from './translate.js';

/** What the player hears, and can say. */
export class Talker implements Chat {
  channels: ReadonlyMap<string, Channel> = new Map();
  limits: Chat['limits'];
  commands: readonly Command[] = [];
  mute: Mute | undefined;
  readonly #transcript = new Transcript();

  constructor(
    private readonly attempt: Attempt,
    private readonly tell: Tell,
    private readonly find: Find,
  ) {}

  get lines(): readonly ChatLine[] {
    return [...this.#transcript.lines];
  }

  say(channel: string, words: Words, { emote = false } = {}): Promise<Verdict> {
    return this.attempt('chat', () => ({ channel, emote, ...fromWords(words) }));
  }

  whisper(to: string, words: Words, { emote = false } = {}): Promise<Verdict> {
    return this.attempt('chat', () => ({ channel: 'whisper', to, emote, ...fromWords(words) }));
  }

  join(channel: string): Promise<Verdict> {
    return this.attempt('tuneChannel', () => ({ channel, on: true }));
  }

  leave(channel: string): Promise<Verdict> {
    return this.attempt('tuneChannel', () => ({ channel, on: false }));
  }

  command(name: string, rest = ''): Promise<Verdict> {
    return this.attempt('command', () => ({ name, arguments: rest }));
  }

  report(name: string, reason: string): Promise<Verdict> {
    return this.attempt('report', () => ({ name, reason }));
  }

  receive({ case: kind, value }: Message): void {
    switch (kind) {
      case 'chatLine':
        this.#hear({ ...toLine(value), past: false, speaker: this.find(value.entity) });
        break;
      case 'chatHistory':
        // The speaker's id may since have become another's.
        for (const line of value.lines)
          this.#hear({ ...toLine(line), past: true, speaker: undefined });
        break;
      case 'chatChannels': {
        const channels = value.channels.map(({ id, name, joined, optional, readOnly }) => {
          return [id, { id, name, joined, optional, readOnly }] as const;
        });
        this.limits = { length: value.longestText, links: value.mostLinks };
        this.tell('channels', (this.channels = new Map(channels)));
        break;
      }
      case 'commands':
        this.commands = value.commands.map(({ name, usage, description }) => {
          return { name, usage, description };
        });
        this.tell('commands', this.commands);
        break;
      case 'mute': {
        const untilMs = Number(value.untilMs) || undefined;
        const mute = value.muted ? { reason: value.reason, untilMs } : undefined;
        const same = mute?.reason === this.mute?.reason && mute?.untilMs === this.mute?.untilMs;
        if (!same) this.tell('mute', (this.mute = mute));
        break;
      }
    }
  }

  #hear(line: ChatLine): void {
    if (this.#transcript.add(line)) this.tell('chat', line);
  }
}

/** A link's mark among the words would take the next link out of its place. */
function fromWords(words: Words) {
  const parts = typeof words === 'string' ? [words] : words;
  return {
    text: parts.map((it) => (typeof it === 'string' ? it.replaceAll(LINK, '') : LINK)).join(''),
    links: parts.filter((it) => typeof it !== 'string').map(fromItem),
  };
}
