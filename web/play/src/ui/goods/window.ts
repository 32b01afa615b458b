import type { Item } from '@throng/client';
import { element, setText, styled } from '../dom.js';
import type { Desk } from './desk.js';
import type { Cargo, Deed } from './drag.js';
import { View } from './view.js';

/** What a window can show. */
export interface Panel {
  readonly title: string;
  /** It is built again when any of these changes. All else changes in place, through the view. */
  shape(): readonly unknown[];
  build(view: View): Node[];
  opened?(): void;
  closed?(): void;
  /** What a right click on one of the player's items does while it is open. */
  deedFor?(item: Item): Deed | undefined;
  /** What dropping something on it does. */
  receive?(cargo: Cargo): Deed | undefined;
  earmarks?(item: Item): boolean;
}

/** A frame with a title, for one panel at a time. */
export class Window {
  readonly root: HTMLElement;
  /** Between the title and the panel. */
  readonly tabs = styled('nav', 'tabs');
  /** Beside the title. */
  readonly remark = styled('bdi', 'rank');
  panel: Panel | undefined;
  readonly #title = element('bdi');
  readonly #body = styled('div', 'body');
  #built: { view: View; shape: readonly unknown[] } | undefined;

  constructor(
    private readonly desk: Desk,
    name: string,
  ) {
    const close = Object.assign(styled('button', 'quiet', '×'), { ariaLabel: 'Close' });
    close.onclick = () => this.show(undefined);
    const heading = styled('div', 'heading', this.#title, this.remark, close);
    this.root = styled('section', `panel window ${name}`, heading, this.tabs, this.#body);
    this.root.hidden = true;
    this.root.oncontextmenu = (event) => {
      if (!(event.target as Element).matches('input, textarea')) event.preventDefault();
    };
    desk.drag.target(this.root, (cargo) => this.panel?.receive?.(cargo));
  }

  show(panel: Panel | undefined): void {
    const before = this.panel;
    if (panel === before) return;
    this.panel = panel;
    this.#built = undefined;
    this.#body.replaceChildren();
    this.root.hidden = !panel;
    before?.closed?.();
    panel?.opened?.();
    this.desk.host.refresh();
  }

  toggle(panel: Panel): void {
    this.show(panel === this.panel ? undefined : panel);
  }

  refresh(): void {
    const { panel } = this;
    if (!panel) return;
    setText(this.#title, (this.root.ariaLabel = panel.title));
    const shape = [this.desk.goods.economy, ...panel.shape()];
    const before = this.#built?.shape;
    if (before?.length !== shape.length || shape.some((part, index) => part !== before[index])) {
      this.#built = { view: new View(this.desk), shape };
      this.#body.replaceChildren(...panel.build(this.#built.view));
    }
    this.#built?.view.refresh();
  }
}
