/** Counts something, and says how much of it there was in the last whole second. */
export class Rate {
  perSecond = 0;
  #count = 0;
  #sinceMs: number | undefined;

  add(amount: number): void {
    this.#count += amount;
  }

  advance(nowMs: number): void {
    const spanMs = nowMs - (this.#sinceMs ??= nowMs);
    if (spanMs < 1000) return;
    this.perSecond = (this.#count * 1000) / spanMs;
    this.#count = 0;
    this.#sinceMs = nowMs;
  }
}
