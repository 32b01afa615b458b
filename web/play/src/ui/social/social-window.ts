import { element } from '../dom.js';
import type { Annex } from '../goods/belongings.js';
import type { Desk } from '../goods/desk.js';
import type { MenuEntry } from '../goods/menu.js';
import { Window, type Panel } from '../goods/window.js';
import { Friends } from './panels/friends.js';
import { GuildPanel } from './panels/guild.js';
import { PartyPanel } from './panels/party.js';
import { Ranks } from './panels/ranks.js';
import type { Social, Tab } from './social.js';

const NEWS = ['contacts', 'party', 'activities', 'search', 'guild', 'roster'] as const;
const KEYS = new Map<string, Tab>([
  ['KeyP', 'party'],
  ['KeyG', 'guild'],
]);

/** The window with a tab each for friends, the party and the finder, the guild and its ranks. */
export class SocialWindow implements Annex {
  readonly window: Window;
  readonly entry: MenuEntry;
  readonly #panels: Record<Tab, Panel>;
  readonly #tabs: (readonly [Tab, HTMLButtonElement])[];

  constructor(
    private readonly desk: Desk,
    private readonly social: Social,
    openGuildBank: () => void,
  ) {
    const { game } = desk;
    const window = (this.window = new Window(desk, 'social'));
    this.#panels = {
      friends: new Friends(desk, social),
      party: new PartyPanel(desk, social),
      guild: new GuildPanel(desk, social, () => {
        window.show(undefined);
        openGuildBank();
      }),
      ranks: new Ranks(desk),
    };
    this.#tabs = (Object.keys(this.#panels) as Tab[]).map((tab) => {
      const button = element('button', this.#panels[tab].title);
      button.onclick = () => window.show(this.#panels[tab]);
      return [tab, button];
    });
    window.tabs.replaceChildren(...this.#tabs.map(([, button]) => button));
    this.entry = {
      ...{ name: 'Social', key: 'O', picture: 'people' },
      available: () => true,
      isOpen: () => window.panel !== undefined,
      toggle: () => window.show(window.panel ? undefined : this.#panels.friends),
      badge: () => [...game.contacts.all.values()].filter(({ tie }) => tie === 'requesting').length,
    };
    for (const event of NEWS) game.on(event, () => desk.host.refresh());
    window.show(social.tab && this.#panels[social.tab]);
  }

  press(code: string): void {
    const tab = KEYS.get(code);
    if (tab) this.window.toggle(this.#panels[tab]);
  }

  refresh(): void {
    const { window } = this;
    const guildless = this.desk.game.guild.name === undefined;
    if (guildless && window.panel === this.#panels.ranks) window.show(this.#panels.guild);
    this.social.tab = this.#tabs.find(([tab]) => this.#panels[tab] === window.panel)?.[0];
    for (const [tab, button] of this.#tabs) {
      button.ariaPressed = String(tab === this.social.tab);
      button.hidden = tab === 'ranks' && guildless;
    }
  }
}
