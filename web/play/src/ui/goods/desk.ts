import type { Destination, Entity, GameClient, Goods, Item } from '@throng/client';
import type { Service, Verdict } from '@throng/client';
import { refusal } from '../../acts/refusals.js';
import { metresBetween } from '../../geometry.js';
import { confirmed } from './ask.js';
import { Catalogue, slotKey } from './catalogue.js';
import { Drag, type Deed } from './drag.js';
import type { Tooltip } from './tooltip.js';

/** Where items can be shown to other players. */
export interface Linker {
  readonly root: HTMLElement;
  /** Whether a line is being written. */
  readonly typing: boolean;
  link(item: Item): void;
}

/** What the panels need of whatever arranges them. */
export interface Host {
  readonly chat: Linker;
  tell(message: string): void;
  /** Something that a panel shows has changed. */
  refresh(): void;
  /** The obvious thing to do with an item, given what is open. */
  deedFor(item: Item): Deed | undefined;
  /** Whether an item has been put in a trade, a letter or the like. */
  earmarked(item: Item): boolean;
}

/** What every panel works with: the goods, the NPC at hand, and the actions that await an answer. */
export class Desk {
  readonly goods: Goods;
  readonly catalogue: Catalogue;
  readonly drag: Drag;
  /** The NPC whom the player last came to for a service, while it is near. */
  visited: Entity | undefined;
  readonly #pending = new Set<string>();

  constructor(
    readonly game: GameClient,
    readonly host: Host,
    readonly tooltip: Tooltip,
  ) {
    this.goods = game.goods;
    this.catalogue = new Catalogue(game);
    this.drag = new Drag(this.catalogue);
  }

  /**
   * Shows an action as pending until it is answered, and tells the player if it is refused.
   *
   * @param about a name for what it concerns, on which nothing else is done meanwhile
   * @returns whether it was accepted
   */
  async act(about: string, action: () => Promise<Verdict>): Promise<boolean> {
    if (this.#pending.has(about)) return false;
    this.#pending.add(about);
    this.host.refresh();
    const verdict = await action();
    this.#pending.delete(about);
    if (!verdict.accepted) this.host.tell(refusal(verdict));
    this.host.refresh();
    return verdict.accepted;
  }

  pending(about: string): boolean {
    return this.#pending.has(about);
  }

  /** An action on as much of an item as the player chooses. */
  deed(verb: string, item: Item, action: (part: Item) => Promise<Verdict>): Deed {
    const run = (count: number) => this.act(slotKey(item.slot), () => action({ ...item, count }));
    return { verb, most: item.count, run };
  }

  moving(verb: string, item: Item, to: Destination): Deed | undefined {
    if (item.slot.place === 'aside') {
      // It can go only to the bag, where the server picks the slot.
      if (to.place !== 'bag') return undefined;
      return this.deed('Take', item, (part) => this.goods.move(part, { place: 'bag' }));
    }
    const banker = [item.slot.place, to.place].includes('bank') ? this.npcFor('bank') : undefined;
    const deed = this.deed(verb, item, (part) => this.goods.move(part, to, banker));
    const bound = this.catalogue.boundBy(item, to);
    if (!bound) return deed;
    const question = `Wearing ${this.catalogue.title(bound)} binds it to you for good.`;
    return { verb, run: async (count) => (await confirmed(question, verb)) && deed.run(count) };
  }

  discarding(item: Item): Deed | undefined {
    if (item.slot.place !== 'bag' && item.slot.place !== 'aside') return undefined;
    const deed = this.deed('Discard', item, (part) => this.goods.discard(part));
    const question = (count: number) =>
      `Discard ${this.catalogue.label({ ...item, count })}? It will be gone for good.`;
    return {
      ...deed,
      run: async (count) => (await confirmed(question(count), deed.verb)) && deed.run(count),
    };
  }

  isNear(npc: Entity): boolean {
    const metres = metresBetween(this.game.self.pose, npc.pose);
    return this.game.entities.get(npc.id) === npc && metres <= (this.goods.economy?.npcRange ?? 0);
  }

  /** Someone near who offers a service, and is of one of some kinds if any are given. */
  npcFor(service: Service, kinds: readonly string[] = []): Entity | undefined {
    const serves = (npc: Entity) =>
      npc.descriptor?.services.includes(service) &&
      (kinds.length === 0 || kinds.includes(npc.descriptor.kind)) &&
      this.isNear(npc);
    if (this.visited && serves(this.visited)) return this.visited;
    return [...this.game.entities.values()].find(serves);
  }

  /** What is now in the slot where an item was, if that is still the same thing. */
  current({ slot, kind, id }: Item): Item | undefined {
    const there = this.catalogue.at(slot);
    return there?.kind === kind && there.id === id ? there : undefined;
  }
}
