import type { Entity, GameClient, Person } from '@throng/client';
import type { Assets } from '../../models/download.js';
import { Places } from '../../models/places.js';
import { ChatBox } from '../chat/chat-box.js';
import { byId, takesKeys } from '../dom.js';
import type { Tooltip } from '../goods/tooltip.js';
import { NameMenu } from './name-menu.js';
import { PartyFrames } from './party-frames.js';
import { Prompts } from './prompts.js';
import { whereabouts } from './words.js';

/** For what changes with no event: distances and countdowns. */
const REFRESH_MS = 250;

export type Tab = 'friends' | 'party' | 'guild' | 'ranks';

export interface Aim {
  readonly target: Entity | undefined;
  select(entity: Entity): void;
}

/** The parts of social life that stay on the page through travel. */
export class Social {
  readonly chat: ChatBox;
  readonly menu: NameMenu;
  /** The present visit's. */
  aim: Aim | undefined;
  /** What the social window shows, for the next visit to show too. */
  tab: Tab | undefined;
  readonly #prompts: Prompts;
  readonly #frames: PartyFrames;
  readonly #listening = new AbortController();
  readonly #timer = setInterval(() => this.#refresh(), REFRESH_MS);
  #places = new Places();

  constructor(game: GameClient, tooltip: Tooltip, assets: Promise<Assets>) {
    this.chat = new ChatBox(game, tooltip, {
      target: () => this.#target,
      pickedName: (anchor, name) => this.menu.open(anchor, name),
    });
    this.menu = new NameMenu(game, this.chat);
    this.#prompts = new Prompts(game, this.chat);
    this.#frames = new PartyFrames(game, this);
    void assets.then(({ places }) => (this.#places = places));

    const more = byId('target-menu', HTMLElement);
    more.onclick = byId('target', HTMLElement).oncontextmenu = (event) => {
      event.preventDefault();
      if (this.#target) this.menu.open(more, this.#target);
    };
    // Before the controls hear of it, since on some keyboards a slash is Shift and a digit.
    const options = { signal: this.#listening.signal, capture: true };
    addEventListener('keydown', (event) => this.#press(event), options);

    let motd = '';
    game.on('guild', (guild) => {
      if (guild.motd && guild.motd !== motd)
        this.chat.log.quote('guild', 'Message of the day', guild.motd);
      motd = guild.motd;
    });
    for (const event of ['party', 'search', 'guild'] as const)
      game.on(event, () => this.#refresh());
  }

  whereabouts(person: Person): string {
    return whereabouts(person, (map) => this.#places.of(map).title, Date.now());
  }

  close(): void {
    clearInterval(this.#timer);
    this.#listening.abort();
    this.menu.close();
  }

  get #target(): string | undefined {
    const target = this.aim?.target;
    return target?.descriptor?.npc === false ? target.name : undefined;
  }

  #refresh(): void {
    byId('target-menu', HTMLElement).hidden = !this.#target;
    this.#frames.refresh();
    this.#prompts.refresh(Date.now());
  }

  #press(event: KeyboardEvent): void {
    const { key, code, target, repeat, ctrlKey, metaKey, altKey } = event;
    if (repeat || ctrlKey || metaKey || altKey || takesKeys(target)) return;
    if (code === 'KeyY' || code === 'KeyX') this.#prompts.answer(code === 'KeyY');
    const onButton = target instanceof Element && target.matches('button, summary');
    if (key !== '/' && (key !== 'Enter' || onButton)) return;
    event.preventDefault();
    event.stopPropagation();
    this.chat.open(key === '/' ? key : '');
  }
}
