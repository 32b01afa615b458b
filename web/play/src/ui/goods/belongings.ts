import type { Drop, Entity, GameClient, Item, Service } from '@throng/client';
import type { Camera } from 'three';
import type { Dealings, Hands } from '../../acts/hands.js';
import type { Stage } from '../../scene/stage.js';
import { byId } from '../dom.js';
import { withdrawQuestion } from './ask.js';
import { Desk, type Host, type Linker } from './desk.js';
import type { Deed } from './drag.js';
import { tellGains } from './gains.js';
import { Invitations } from './invitations.js';
import { Loot } from './loot.js';
import { Menu, type MenuEntry } from './menu.js';
import { Bag } from './panels/bag.js';
import { Character } from './panels/character.js';
import { Trading } from './panels/trading.js';
import { Services } from './services.js';
import type { Tooltip } from './tooltip.js';
import { Window, type Panel } from './window.js';

/** For what changes with no event: distances, cooldowns and reservations. */
const REFRESH_MS = 200;
const NEWS = [
  ...(['economy', 'inventory', 'drop', 'dropGone', 'shop', 'recipes'] as const),
  ...(['enhanced', 'trade', 'mailPage', 'mail', 'sheet', 'guildBank'] as const),
];

/** A window that is not about goods, and stands in their row with a button in their menu. */
export interface Annex {
  readonly window: Window;
  readonly entry: MenuEntry;
  press(code: string): void;
  refresh(): void;
}

/** The rest of the page. */
interface Neighbours {
  readonly tell: (message: string) => void;
  readonly tooltip: Tooltip;
  readonly chat: Linker;
  annex(desk: Desk, openGuildBank: () => void): Annex;
}

/** All of the interface that a game's goods bring. Without any, it shows only its annex. */
export class Belongings implements Host, Dealings {
  readonly tell: (message: string) => void;
  readonly chat: Linker;
  readonly #hud = byId('hud', HTMLElement);
  readonly #desk: Desk;
  readonly #bag: Bag;
  readonly #services: Services;
  readonly #invitations: Invitations;
  readonly #loot: Loot;
  readonly #menu: Menu;
  readonly #annex: Annex;
  /** In the order in which they get to say what a right click does. */
  readonly #windows: Record<'trade' | 'service' | 'character' | 'annex' | 'bag', Window>;
  #refreshedAtMs = 0;
  #due = false;

  constructor(
    private readonly game: GameClient,
    stage: Stage,
    hands: Pick<Hands, 'targeting' | 'fetch'>,
    neighbours: Neighbours,
  ) {
    this.tell = neighbours.tell;
    this.chat = neighbours.chat;
    const desk = (this.#desk = new Desk(game, this, neighbours.tooltip));
    const showBag = () => this.#windows.bag.show(this.#bag);
    this.#bag = new Bag(desk, hands.targeting);
    this.#services = new Services(desk, showBag);
    this.#invitations = new Invitations(desk, hands.targeting);
    this.#loot = new Loot(desk, stage.sprites, (drop) => hands.fetch(drop));
    this.#annex = neighbours.annex(desk, () => this.#services.show('guildBank'));
    this.#windows = {
      trade: new Window(desk, 'trade'),
      service: this.#services.window,
      character: new Window(desk, 'character'),
      annex: this.#annex.window,
      bag: new Window(desk, 'bag'),
    };
    this.#menu = new Menu(this.#entries(new Character(desk)));
    byId('windows', HTMLElement).replaceChildren(...this.#all.map(({ root }) => root));
    desk.drag.target(stage.canvas, ({ item }) => item && desk.discarding(item));
    desk.drag.target(
      this.chat.root,
      ({ item }) => item && { verb: 'Link', run: () => this.chat.link(item) },
    );
    stage.canvas.onpointerdown = () => desk.tooltip.hide();
    tellGains(desk);

    const trading = new Trading(desk);
    game.on('trade', ({ state }) => {
      const under = state === 'open' || state === 'settling';
      if (under && !this.#windows.trade.panel) {
        this.#windows.service.show(undefined);
        showBag();
      }
      this.#windows.trade.show(under ? trading : undefined);
    });
    // A reload of the rules may have changed the price or the odds that a question names.
    game.on('economy', withdrawQuestion);
    for (const event of NEWS) game.on(event, () => this.refresh());
    this.#update();
  }

  /** Several changes at once cost one update. */
  refresh(): void {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => this.game.state !== 'closed' && this.#update());
  }

  deedFor(item: Item): Deed | undefined {
    const panels = [...this.#all.map(({ panel }) => panel), this.#bag];
    return panels.map((panel) => panel?.deedFor?.(item)).find(Boolean);
  }

  earmarked(item: Item): boolean {
    return this.#all.some(({ panel }) => panel?.earmarks?.(item));
  }

  visit(npc: Entity): void {
    this.#services.visit(npc);
  }

  inReach(drop: Drop): boolean {
    return this.#loot.inReach(drop);
  }

  take(drop: Drop): void {
    this.#loot.take(drop);
  }

  press(code: string): void {
    if (code === 'KeyF') this.#loot.takeAll();
    this.#menu.press(code);
    this.#annex.press(code);
  }

  escape(): boolean {
    if (this.#desk.drag.cancel()) return true;
    const open = this.#all.find(({ panel }) => panel);
    open?.show(undefined);
    return open !== undefined;
  }

  /** Call it before the stage is drawn. */
  draw(camera: Camera, nowMs: number): void {
    if (nowMs - this.#refreshedAtMs > REFRESH_MS) this.#update();
    if (!this.game.goods.economy) return;
    this.#loot.shine();
    camera.updateMatrixWorld();
    this.#loot.placeLabels(camera);
  }

  close(): void {
    this.#desk.drag.cancel();
    withdrawQuestion();
  }

  get #all(): Window[] {
    return Object.values(this.#windows);
  }

  #update(): void {
    this.#due = false;
    this.#refreshedAtMs = performance.now();
    const { economy } = this.game.goods;
    this.#hud.classList.toggle('goods', economy !== undefined);
    this.#hud.classList.toggle('banks', economy?.bankAtNpc === false);
    this.#services.review();
    this.#annex.refresh();
    for (const part of [...this.#all, this.#menu, this.#invitations, this.#loot]) part.refresh();
    this.#desk.tooltip.refresh();
  }

  #entries(character: Panel): MenuEntry[] {
    const { goods } = this.game;
    const available = () => goods.inventory !== undefined;
    const own = (window: Window, panel: Panel) => ({
      ...{ available, name: panel.title },
      isOpen: () => window.panel === panel,
      toggle: () => window.toggle(panel),
    });
    const service = (name: string, service: Service) => ({
      ...{ available, name },
      isOpen: () => this.#services.open === service,
      toggle: () => this.#services.toggle(service),
    });
    return [
      this.#annex.entry,
      { key: 'C', picture: 'person', ...own(this.#windows.character, character) },
      { key: 'K', picture: 'hammer', ...service('Crafting', 'craft') },
      {
        key: 'M',
        picture: 'envelope',
        ...service('Mail', 'mail'),
        badge: () => goods.unreadLetters,
      },
      {
        ...{ key: 'V', picture: 'box', ...service('Bank', 'bank') },
        available: () => goods.economy?.bankAtNpc === false,
      },
      { key: 'B', picture: 'pouch', ...own(this.#windows.bag, this.#bag) },
    ];
  }
}
