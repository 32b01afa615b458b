import type { ChatLine, GameClient, ItemLink } from '@throng/client';
import { byId, element, inWords, rove, styled } from '../dom.js';
import { Catalogue } from '../goods/catalogue.js';
import type { Tooltip } from '../goods/tooltip.js';

/** Of each channel, so that a busy one cannot push a whisper out. */
const MAX_LINES = 100;
/** The page's own remarks. No channel's id has a space. */
const LOCAL = 'this page';
const TABS = { '': 'All', party: 'Party', guild: 'Guild', whisper: 'Whispers' };
const SOURCES = { game: 'Game', operator: 'Operator' };

interface Listener {
  pickedName(anchor: HTMLElement, name: string): void;
  pickedTab(channel: string): void;
}

/** The lines that have been said, and the tabs that narrow them to one channel. */
export class ChatLog {
  readonly #root = byId('chat-log', HTMLElement);
  readonly #list = element('div');
  readonly #tabs = new Map<string, HTMLButtonElement>();
  /** In the order of the list. */
  readonly #shown: { channel: string; sentMs: number; node: HTMLElement }[] = [];
  #filter = '';

  constructor(
    private readonly game: GameClient,
    private readonly tooltip: Tooltip,
    private readonly listener: Listener,
  ) {
    this.#root.replaceChildren(this.#list);
    this.#root.onkeydown = (event) => rove(event, this.#root);
    for (const [channel, name] of Object.entries(TABS)) {
      const tab = Object.assign(styled('button', 'quiet', name), { type: 'button' });
      tab.dataset.channel = channel;
      tab.onclick = () => {
        this.#narrow(channel);
        listener.pickedTab(channel);
      };
      this.#tabs.set(channel, tab);
    }
    byId('chat-tabs', HTMLElement).replaceChildren(...this.#tabs.values());
    this.#narrow('');
    game.on('chat', (line) => this.#add(this.#draw(line), line));
  }

  /** Adds a remark of the page's own, which is on every tab. */
  remark(text: string, tone: 'plain' | 'refusal' = 'plain'): void {
    const node = styled('p', `local ${tone}`, element('bdi', text));
    this.#add(node, { channel: LOCAL, sentMs: this.#shown.at(-1)?.sentMs ?? 0, past: false });
    this.scroll(Infinity);
  }

  /** Adds a player's words that were said in no channel, such as a guild's message of the day. */
  quote(channel: string, title: string, text: string): void {
    const node = element('p', styled('span', 'tag', title), ' ', element('bdi', text));
    node.dataset.channel = channel;
    this.#add(node, { channel, sentMs: Date.now(), past: false });
  }

  /** Down by so many of its own heights. */
  scroll(pages: number): void {
    const { clientHeight, scrollHeight } = this.#root;
    this.#root.scrollTop += Math.min(0.8 * pages * clientHeight, scrollHeight) || 0;
  }

  #narrow(channel: string): void {
    this.#filter = channel;
    for (const [id, tab] of this.#tabs) {
      tab.ariaPressed = String(id === channel);
      if (id === channel || !channel) tab.classList.remove('unread');
    }
    for (const { node, channel } of this.#shown) node.hidden = !this.#passes(channel);
    this.scroll(Infinity);
  }

  #passes(channel: string): boolean {
    return !this.#filter || [this.#filter, LOCAL, 'notice'].includes(channel);
  }

  #add(node: HTMLElement, line: Pick<ChatLine, 'channel' | 'sentMs' | 'past'>): void {
    const { channel, sentMs, past } = line;
    const shown = this.#shown;
    node.hidden = !this.#passes(channel);
    if (node.hidden && !past) this.#tabs.get(channel)?.classList.add('unread');
    const index = shown.findLastIndex((other) => !past || other.sentMs <= sentMs) + 1;
    this.#list.insertBefore(node, shown[index]?.node ?? null);
    shown.splice(index, 0, { channel, sentMs, node });

    const [oldest, ...others] = shown.filter((other) => other.channel === channel);
    if (!oldest || others.length < MAX_LINES) return;
    oldest.node.remove();
    shown.splice(shown.indexOf(oldest), 1);
  }

  /** Words stay in their own `bdi`. Only the server's marks give a line a band or a badge. */
  #draw(line: ChatLine): HTMLElement {
    const { source, channel, parts, emote, sentMs } = line;
    const words = parts.map((part) => (typeof part === 'string' ? part : this.#link(part)));
    const lead =
      source === 'player' ? this.#speaker(line) : [styled('b', 'badge', SOURCES[source]), ' '];
    const node = styled('p', source, ...this.#tag(line), ...lead, styled('bdi', 'words', ...words));
    node.classList.toggle('emote', emote);
    node.dataset.channel = channel;
    node.title = new Date(sentMs).toLocaleTimeString();
    return node;
  }

  #tag({ channel, sender, to }: ChatLine): (Node | string)[] {
    if (channel === 'notice') return [];
    const name = this.game.chat.channels.get(channel)?.name ?? inWords(channel);
    const whisper = sender === this.game.self.name ? 'To' : 'From';
    return [styled('bdi', 'tag', to ? whisper : name), ' '];
  }

  #speaker({ sender, to, staff, emote }: ChatLine): (Node | string)[] {
    const mine = to !== '' && sender === this.game.self.name;
    const badge = staff && !mine ? [styled('b', 'badge', 'Staff'), ' '] : [];
    const doer = mine && emote ? [': ', element('bdi', sender)] : [];
    return [...badge, this.#name(mine ? to : sender), ...doer, emote ? ' ' : ': '];
  }

  #name(name: string): HTMLElement {
    const button = Object.assign(styled('button', 'who', element('bdi', name)), { tabIndex: -1 });
    button.ariaHasPopup = 'menu';
    button.onclick = button.oncontextmenu = (event) => {
      event.preventDefault();
      this.listener.pickedName(button, name);
    };
    return button;
  }

  #link({ stack, kind }: ItemLink): HTMLElement {
    const catalogue = new Catalogue(this.game, kind);
    const label = element('bdi', catalogue.label(stack));
    const link = styled('button', 'link', catalogue.icon(kind.id), label);
    link.tabIndex = -1;
    link.style.setProperty('--rarity', catalogue.colour(kind.id));
    this.tooltip.attach(link, () => ({ sample: stack, kind }));
    return link;
  }
}
