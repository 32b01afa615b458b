import { setText, styled } from '../dom.js';

/** A bar that fills from the left, with a name and a figure on it. */
export class Bar {
  readonly #fill = styled('i', 'fill');
  readonly #name = styled('bdi', 'name');
  readonly #figure = styled('span', 'figure');
  readonly root = styled('div', 'bar', this.#fill, this.#name, this.#figure);

  constructor(kind: string) {
    this.root.classList.add(kind);
    this.root.role = 'meter';
  }

  show(name: string, share: number, figure: string): void {
    const percent = (100 * Math.min(Math.max(share, 0), 1)).toFixed(1);
    this.root.hidden = false;
    setText(this.#name, name);
    setText(this.#figure, figure);
    if (this.root.ariaLabel !== name) this.root.ariaLabel = name;
    if (this.root.ariaValueNow === percent) return;
    this.root.ariaValueNow = percent;
    this.#fill.style.width = `${percent}%`;
  }

  /** Shows how far something that takes time has come, or hides if there is nothing. */
  time(
    name: string,
    span: { startedAtMs: number; endsAtMs: number } | undefined,
    nowMs: number,
  ): void {
    if (span) {
      const share = (nowMs - span.startedAtMs) / Math.max(span.endsAtMs - span.startedAtMs, 1);
      this.show(name, share, (Math.max(span.endsAtMs - nowMs, 0) / 1000).toFixed(1));
    } else {
      this.root.hidden = true;
    }
  }
}

/** A time that is left, in one or two digits and a unit. */
export function shortTime(ms: number): string {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  if (seconds < 100) return `${seconds}s`;
  return seconds < 6000 ? `${Math.ceil(seconds / 60)}m` : `${Math.ceil(seconds / 3600)}h`;
}
