import type { GameClient, Item, Mute } from '@throng/client';
import { byId, setText } from '../dom.js';
import { sanction } from '../explain.js';
import { Catalogue } from '../goods/catalogue.js';
import type { Linker } from '../goods/desk.js';
import type { Tooltip } from '../goods/tooltip.js';
import { remarkOn, runOwn, slashChannels, type Outcome } from './commands.js';
import { ChatField, type Typed } from './field.js';
import { ChatLog } from './log.js';
import { parse, turnedTo, weave, type Vocabulary } from './parse.js';

interface Surroundings {
  /** The name of the player who is targeted, if one is. */
  target(): string | undefined;
  pickedName(anchor: HTMLElement, name: string): void;
}

/** The chat in the corner. It lasts through travel, with whatever is half typed. */
export class ChatBox implements Linker {
  readonly root = byId('chat', HTMLElement);
  readonly log: ChatLog;
  readonly #field: ChatField;
  #lastWhisperer: string | undefined;

  constructor(
    private readonly game: GameClient,
    tooltip: Tooltip,
    private readonly surroundings: Surroundings,
  ) {
    const field = (this.#field = new ChatField(game));
    this.log = new ChatLog(game, tooltip, {
      pickedName: (anchor, name) => surroundings.pickedName(anchor, name),
      pickedTab(channel) {
        const spoken = channel !== 'whisper' && game.chat.channels.get(channel)?.joined;
        if (spoken && !field.typing) field.address({ channel });
      },
    });
    field.input.oninput = () => this.#follow();
    field.input.onkeydown = (event) => this.#press(event);
    byId('chat-form', HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      byId('world', HTMLElement).focus();
      void this.#submit(field.take());
    };
    game.on('chat', ({ to, sender }) => {
      if (to && sender && sender !== game.self.name) this.#lastWhisperer = sender;
    });
    showMute(undefined);
    game.on('mute', showMute);
  }

  get typing(): boolean {
    return this.#field.typing;
  }

  open(start = ''): void {
    const { input } = this.#field;
    input.value ||= start;
    input.focus();
  }

  whisper(to: string): void {
    this.#field.address({ channel: 'whisper', to });
    this.open();
  }

  link(item: Item): void {
    this.#field.link(item, new Catalogue(this.game).title(item));
  }

  /** Shows what came of an action. */
  async report(outcome: Outcome): Promise<void> {
    const [text, tone] = remarkOn(await outcome);
    if (text) this.log.remark(text, tone);
  }

  #follow(): void {
    const field = this.#field;
    const audience = turnedTo(field.input.value, this.#vocabulary());
    if (audience) {
      field.address(audience);
      field.input.value = '';
    }
    field.hint();
  }

  #press(event: KeyboardEvent): void {
    const field = this.#field;
    if (event.isComposing) {
      event.stopPropagation(); // Its Esc and its arrows are the input method's.
      return;
    }
    // The Enter that opened the field must not, by being held, close it too.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (event.key === 'Escape') field.take();
    if (event.key === 'Tab' && !event.shiftKey && field.complete()) event.preventDefault();
    if (event.key === 'PageUp' || event.key === 'PageDown') {
      this.log.scroll(event.key === 'PageUp' ? -1 : 1);
    }
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      event.preventDefault();
      field.recall(event.key === 'ArrowUp' ? 1 : -1);
    }
  }

  async #submit({ text, links }: Typed): Promise<void> {
    const { game } = this;
    const known = this.#vocabulary();
    const intent = parse(text, known);
    if (intent.kind === 'mistake') {
      this.log.remark(intent.message, 'refusal');
    } else if (intent.kind !== 'say') {
      const context = { game, target: this.surroundings.target(), names: known.names };
      const { kind, name, rest } = intent;
      await this.report(
        kind === 'own' ? runOwn(name, rest, context) : game.chat.command(name, rest),
      );
    } else {
      const { audience, emote } = intent;
      this.#field.address(audience);
      if (!intent.text) return;
      this.log.scroll(Infinity);
      const words = weave(intent.text, links);
      await this.report(
        audience.to === undefined
          ? game.chat.say(audience.channel, words, { emote })
          : game.chat.whisper(audience.to, words, { emote }),
      );
    }
  }

  #vocabulary(): Vocabulary {
    const { chat, contacts, party, guild, entities } = this.game;
    const players = [...entities.values()].filter(({ descriptor }) => descriptor?.npc === false);
    const names = new Set([
      ...[...contacts.all.keys(), ...(guild.roster?.keys() ?? [])],
      ...[...party.members, ...players].map(({ name }) => name ?? ''),
      ...chat.lines.map(({ sender }) => sender),
    ]);
    names.delete('');
    return {
      audience: this.#field.audience,
      channels: slashChannels(chat).map(({ id }) => id),
      commands: chat.commands.map(({ name }) => name),
      names: [...names],
      lastWhisperer: this.#lastWhisperer,
    };
  }
}

function showMute(mute: Mute | undefined): void {
  setText(byId('chat-mute', HTMLElement), mute ? sanction('You are muted', mute) : '');
}
