// By pointer events and not the browser's own dragging, which a finger cannot start everywhere.
import type { Item, Ware } from '@throng/client';
import { byId, styled } from '../dom.js';
import { howMany } from './ask.js';
import type { Catalogue, Sample } from './catalogue.js';

/** A pointer that moves farther than this while it is down drags, and does not click. */
const CLICK_PIXELS = 5;

/** What is being dragged. It is one of the player's items, a ware, or a thing on offer. */
export interface Cargo {
  readonly sample: Sample;
  readonly item?: Item;
  readonly ware?: Ware;
  /** Takes it out of the trade, the letter or whatever else it was put in. */
  readonly takeBack?: Deed;
}

/** Something to do with some goods. */
export interface Deed {
  readonly verb: string;
  /** The most that the player may choose to do it with, where there is a choice. */
  readonly most?: number;
  run(count: number): unknown;
}

/** What dropping something in a place would do, if anything. */
export type Target = (cargo: Cargo) => Deed | undefined;

/** Carries goods from one place on the page to another. */
export class Drag {
  readonly #hud = byId('hud', HTMLElement);
  readonly #targets = new WeakMap<Element, Target>();
  #carrying: AbortController | undefined;

  constructor(private readonly catalogue: Catalogue) {}

  target(place: HTMLElement, target: Target): void {
    this.#targets.set(place, target);
    place.dataset.target = '';
  }

  source(node: HTMLElement, cargoOf: () => Cargo | undefined): void {
    node.onpointerdown = (down) => {
      const cargo = down.button === 0 ? cargoOf() : undefined;
      if (cargo) this.#follow(node, cargo, down);
    };
  }

  /** With `choose`, it first asks how many. */
  async perform(deed: Deed, sample: Sample, choose: boolean): Promise<void> {
    const { verb, most = 1 } = deed;
    const question = `${verb} how many ${this.catalogue.name(sample.kind)}?`;
    const suggested = Math.ceil(sample.count / 2);
    const count =
      choose && most > 1 ? await howMany(question, verb, most, suggested) : sample.count;
    if (count !== undefined) deed.run(count);
  }

  /** Returns whether anything was being carried. */
  cancel(): boolean {
    const carrying = this.#carrying;
    this.#carrying = undefined;
    carrying?.abort();
    return carrying !== undefined;
  }

  #follow(source: HTMLElement, cargo: Cargo, down: PointerEvent): void {
    this.cancel();
    const { signal } = (this.#carrying = new AbortController());
    let carry: ((to: PointerEvent) => void) | undefined;
    const move = (to: PointerEvent) => {
      if (!carry && Math.hypot(to.x - down.x, to.y - down.y) < CLICK_PIXELS) return;
      (carry ??= this.#lift(source, cargo, signal))(to);
    };
    const drop = (up: PointerEvent) => {
      const deed = carry && this.#find(up, source, cargo)?.deed;
      this.cancel();
      if (deed) void this.perform(deed, cargo.sample, down.shiftKey || up.shiftKey);
    };
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', drop, { signal });
    for (const type of ['pointercancel', 'blur'])
      addEventListener(type, () => this.cancel(), { signal });
  }

  /** Shows the cargo in the air and where it can go, and returns what moves it. */
  #lift(source: HTMLElement, cargo: Cargo, landed: AbortSignal): (to: PointerEvent) => void {
    const verb = styled('span', 'verb');
    const ghost = styled('div', 'ghost', this.catalogue.icon(cargo.sample.kind), verb);
    const willing = [...this.#hud.querySelectorAll('[data-target]')].filter((place) =>
      this.#targets.get(place)?.(cargo),
    );
    let over: Element | undefined;
    this.#hud.append(ghost);
    source.classList.add('lifted');
    for (const place of willing) place.classList.add('willing');
    landed.onabort = () => {
      ghost.remove();
      for (const node of [source, over, ...willing])
        node?.classList.remove('lifted', 'willing', 'over');
    };
    return (to) => {
      const found = this.#find(to, source, cargo);
      over?.classList.remove('over');
      (over = found?.place)?.classList.add('over');
      verb.textContent = found?.deed.verb ?? '';
      ghost.style.translate = `${to.x}px ${to.y}px`;
    };
  }

  /** The innermost place under the pointer that takes the cargo. */
  #find({ x, y }: PointerEvent, source: Element, cargo: Cargo) {
    let place = document.elementFromPoint(x, y);
    for (; place && place !== source; place = place.parentElement) {
      const deed = this.#targets.get(place)?.(cargo);
      if (deed) return { place, deed };
    }
    return undefined;
  }
}
