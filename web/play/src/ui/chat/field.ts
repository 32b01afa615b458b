import type { GameClient, Item } from '@throng/client';
import { byId, element, inWords, styled } from '../dom.js';
import { hintsFor, usageOf } from './commands.js';
import type { Audience, Link } from './parse.js';

const MAX_HINTS = 8;
const MAX_RECALLED = 32;

/** A line as it was typed. */
export interface Typed {
  readonly text: string;
  readonly links: readonly Link[];
}

/** Where a line is written: its text and links, who is to hear it, and hints for a command. */
export class ChatField {
  readonly input = byId('chat-input', HTMLInputElement);
  audience: Audience = { channel: 'nearby' };
  readonly #picker = byId('chat-channel', HTMLSelectElement);
  readonly #hints = byId('chat-hints', HTMLElement);
  #links: readonly Link[] = [];
  /** Newest first. */
  #earlier: Typed[] = [];
  #recalled = -1;

  constructor(private readonly game: GameClient) {
    this.input.value = '';
    this.input.onblur = () => this.#hints.replaceChildren();
    this.input.onfocus = () => this.hint();
    this.#hints.onmousedown = (event) => event.preventDefault(); // The field keeps the focus.
    this.#picker.onchange = () => {
      if (this.#picker.value !== 'whisper') this.address({ channel: this.#picker.value });
      if (!this.#picker.matches(':focus-visible')) this.input.focus();
    };
    game.on('channels', () => this.#review());
    game.on('commands', () => this.hint());
  }

  get typing(): boolean {
    return document.activeElement === this.input || this.input.value !== '';
  }

  address(audience: Audience): void {
    this.audience = audience;
    const options = this.#writable().map(({ id, name }) => new Option(name, id));
    const { channel, to } = audience;
    if (!options.some(({ value }) => value === channel)) {
      options.push(new Option(to ? `To ${to}` : inWords(channel), channel));
    }
    this.#picker.replaceChildren(...options);
    this.#picker.value = channel;
    byId('chat-form', HTMLElement).dataset.channel = channel;
  }

  fill({ text, links }: Typed): void {
    this.input.value = text;
    this.#links = links;
    this.hint();
  }

  link(item: Item, name: string): void {
    const { input } = this;
    const label = `[${name}]`;
    this.#links = [...this.#links.filter((it) => input.value.includes(it.label)), { label, item }];
    const end = input.value.length;
    input.setRangeText(`${label} `, input.selectionStart ?? end, input.selectionEnd ?? end, 'end');
    input.focus();
  }

  /** Empties it, and keeps the line for the up arrow. */
  take(): Typed {
    const typed = { text: this.input.value, links: this.#links };
    const others = this.#earlier.filter(({ text }) => text !== typed.text);
    if (typed.text.trim()) this.#earlier = [typed, ...others].slice(0, MAX_RECALLED);
    this.#recalled = -1;
    this.fill({ text: '', links: [] });
    return typed;
  }

  /** Goes back by so many of the lines that were typed before. */
  recall(steps: number): void {
    const index = Math.min(Math.max(this.#recalled + steps, -1), this.#earlier.length - 1);
    if (index === this.#recalled) return;
    this.#recalled = index;
    this.fill(this.#earlier[index] ?? { text: '', links: [] });
  }

  /** Finishes the name of a command, and returns whether there was one to finish. */
  complete(): boolean {
    const [first] = /\s/.test(this.input.value) ? [] : hintsFor(this.input.value, this.game);
    if (first) this.#begin(first.name);
    return first !== undefined;
  }

  hint(): void {
    const typed = document.activeElement === this.input ? this.input.value : '';
    const hints = hintsFor(typed, this.game)
      .slice(0, MAX_HINTS)
      .map((command) => {
        const [usage, about] = [element('bdi', usageOf(command)), command.description];
        const hint = element('li', usage, ' ', styled('bdi', 'dim', about));
        hint.onclick = () => /\s/.test(typed) || this.#begin(command.name);
        return hint;
      });
    this.#hints.replaceChildren(...hints);
  }

  #begin(command: string): void {
    this.input.value = `/${command} `;
    this.input.dispatchEvent(new Event('input'));
  }

  /** A line that is half written for a party must not go to whoever is near when that breaks up. */
  #review(): void {
    const { channel, to } = this.audience;
    const writable = this.#writable();
    const stays = to !== undefined || this.typing || writable.some(({ id }) => id === channel);
    this.address(stays ? this.audience : { channel: writable[0]?.id ?? 'nearby' });
  }

  #writable() {
    return [...this.game.chat.channels.values()].filter(
      ({ id, joined, readOnly }) => joined && !readOnly && id !== 'whisper',
    );
  }
}
