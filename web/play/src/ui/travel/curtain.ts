import { byId } from '../dom.js';

/** As in travel.css. */
const CLOSING_MS = 250;

/** Covers the world while one zone makes way for another. */
export class Curtain {
  readonly #root = byId('curtain', HTMLElement);
  #closedAtMs: number | undefined;

  get closing(): boolean {
    return performance.now() < (this.#closedAtMs ?? 0);
  }

  close(): void {
    this.#closedAtMs ??= performance.now() + CLOSING_MS;
    this.#root.classList.add('closed');
  }

  open(): void {
    this.#closedAtMs = undefined;
    this.#root.classList.remove('closed');
  }
}
