import type { Entity, Service } from '@throng/client';
import { byId, element, setText } from '../dom.js';
import type { Desk } from './desk.js';
import { Bank } from './panels/bank.js';
import { Crafting } from './panels/crafting.js';
import { Enhancing } from './panels/enhancing.js';
import { GuildBank } from './panels/guild-bank.js';
import { Mail } from './panels/mail.js';
import { Vendor } from './panels/vendor.js';
import { Window, type Panel } from './window.js';

/** Whoever keeps a bank keeps the guilds' too. */
type Counter = Service | 'guildBank';

/** Without an NPC, these two share a window. */
const WORKSHOP: readonly Counter[] = ['craft', 'enhance'];

/** The window for one service at a time, and the ways to an NPC's: by its tabs, or from a talk. */
export class Services {
  readonly window: Window;
  readonly #panels: Record<Counter, Panel>;
  #tabs = '';

  /** @param opened called when a service opens, which is of little use without the bag */
  constructor(
    private readonly desk: Desk,
    private readonly opened: () => void,
  ) {
    this.window = new Window(desk, 'service');
    this.#panels = {
      vendor: new Vendor(desk),
      bank: new Bank(desk),
      guildBank: new GuildBank(desk),
      mail: new Mail(desk),
      craft: new Crafting(desk),
      enhance: new Enhancing(desk),
    };
    desk.game.on('dialogue', (page) => this.#offer(page?.npc));
    // A reload of the rules may have changed prices and recipes.
    desk.game.on('economy', () => this.open !== 'mail' && this.window.panel?.opened?.());
  }

  get open(): Counter | undefined {
    const services = Object.keys(this.#panels) as Counter[];
    return services.find((service) => this.#panels[service] === this.window.panel);
  }

  /** Opens one of an NPC's services; by default, its first. */
  visit(npc: Entity, service: Counter | undefined = npc.descriptor?.services[0]): void {
    if (!service) return;
    if (npc !== this.desk.visited) this.window.show(undefined);
    this.desk.visited = npc;
    this.window.show(this.#panels[service]);
    this.opened();
  }

  /** Opens one that the player has come to by a key or a button, and not by an NPC. */
  show(service: Counter): void {
    if (!this.#countersOf(this.desk.visited)?.includes(service)) this.desk.visited = undefined;
    this.window.show(this.#panels[service]);
    this.opened();
  }

  toggle(service: Counter): void {
    if (service === this.open) this.window.show(undefined);
    else this.show(service);
  }

  /** Closes what the player has walked away from, and brings the tabs up to date. */
  review(): void {
    const { desk } = this;
    if (desk.visited && !desk.isNear(desk.visited)) {
      desk.visited = undefined;
      if (this.open !== 'mail') this.window.show(undefined); // A letter may be half read.
    }
    setText(this.window.remark, desk.visited?.name ?? '');
    const { open } = this;
    const own = open && WORKSHOP.includes(open) ? WORKSHOP : [];
    const services = this.#countersOf(desk.visited) ?? own;
    const tabs = [open, ...services].join();
    if (tabs === this.#tabs) return;
    this.#tabs = tabs;
    const buttons = services.map((service) => {
      const button = this.#button(service, () => this.window.show(this.#panels[service]));
      return Object.assign(button, { ariaPressed: String(service === open) });
    });
    this.window.tabs.replaceChildren(...(buttons.length > 1 ? buttons : []));
  }

  #countersOf(npc: Entity | undefined): Counter[] | undefined {
    const member = this.desk.game.guild.name !== undefined;
    return npc?.descriptor?.services.flatMap((service): Counter[] =>
      service === 'bank' && member ? [service, 'guildBank'] : [service],
    );
  }

  #offer(npc: Entity | undefined): void {
    const buttons =
      npc &&
      this.#countersOf(npc)?.map((service) =>
        this.#button(service, () => {
          void this.desk.game.choose();
          this.visit(npc, service);
        }),
      );
    byId('services', HTMLElement).replaceChildren(...(buttons ?? []));
  }

  #button(service: Counter, press: () => void): HTMLButtonElement {
    return Object.assign(element('button', this.#panels[service].title), { onclick: press });
  }
}
