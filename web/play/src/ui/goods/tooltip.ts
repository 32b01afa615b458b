import type { GameClient, ItemKind } from '@throng/client';
import { byId, element, styled } from '../dom.js';
import { Catalogue, type Sample } from './catalogue.js';
import { factsOf } from './facts.js';

const GAP_PIXELS = 8;

export interface Subject {
  readonly sample: Sample;
  /** For a link in the chat, which brings its own. */
  readonly kind?: ItemKind;
  /** What the player can do with it. */
  readonly advice?: string;
}

/** The one card that describes whatever goods have the pointer or the focus. */
export class Tooltip {
  readonly #root = byId('item-tip', HTMLElement);
  #shown: { anchor: HTMLElement; subject: () => Subject | undefined } | undefined;

  constructor(private readonly game: GameClient) {
    this.#root.hidden = true;
  }

  attach(anchor: HTMLElement, subject: () => Subject | undefined): void {
    const show = () => {
      this.#shown = { anchor, subject };
      this.refresh();
    };
    const hide = () => this.#shown?.anchor === anchor && this.hide();
    anchor.setAttribute('aria-describedby', this.#root.id);
    anchor.onpointerenter = show;
    anchor.onfocus = () => anchor.matches(':focus-visible') && show();
    // A finger leaves as it lifts, so its card stays until something else is touched.
    anchor.onpointerleave = ({ pointerType }) => pointerType !== 'touch' && hide();
    anchor.onblur = () => !anchor.matches(':hover') && hide();
  }

  hide(): void {
    this.#shown = undefined;
    this.#root.hidden = true;
  }

  refresh(): void {
    const anchor = this.#shown?.anchor;
    const subject = anchor?.checkVisibility() ? this.#shown?.subject() : undefined;
    this.#root.hidden = !subject;
    if (!anchor || !subject) return;

    const { sample, kind, advice = '' } = subject;
    const catalogue = new Catalogue(this.game, kind);
    this.#root.style.setProperty('--rarity', catalogue.colour(sample.kind));
    this.#root.replaceChildren(
      element('strong', element('bdi', catalogue.label(sample))),
      ...factsOf(sample, this.game, kind).map(({ text, aside = '', tone = '' }) =>
        styled('p', tone, element('bdi', text), ' ', element('bdi', aside)),
      ),
      element('small', advice),
    );
    this.#placeBeside(anchor);
  }

  /** Clear of the anchor's window, on the side that has more room, and never off the screen. */
  #placeBeside(anchor: HTMLElement): void {
    const { top, bottom } = anchor.getBoundingClientRect();
    const { left, right } = (anchor.closest('.window, #chat') ?? anchor).getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.#root;
    const x = left > innerWidth - right ? left - width - GAP_PIXELS : right + GAP_PIXELS;
    // On a narrow screen it must lie over the window, but not over the anchor.
    const cramped = x < 0 || x + width > innerWidth;
    const y = !cramped ? top : top > innerHeight - bottom ? top - height : bottom;
    const within = (at: number, most: number) =>
      Math.max(Math.min(at, most - GAP_PIXELS), GAP_PIXELS).toFixed(0);
    this.#root.style.left = `${within(x, innerWidth - width)}px`;
    this.#root.style.top = `${within(y, innerHeight - height)}px`;
  }
}
