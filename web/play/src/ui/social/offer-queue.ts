/** How long one stays that, by a clock that may be wrong, has lapsed as it comes. */
const GRACE_MS = 30_000;
/** Longer than a double click, or than it takes to stop a finger. */
const SETTLE_MS = 700;

interface Lapsing {
  /** It stays the same for as long as the offer does. */
  readonly key: string;
  readonly expiryMs: number;
}

/** Picks the one offer that is shown. It touches no page. */
export class OfferQueue<Offer extends Lapsing> {
  shown: Offer | undefined;
  /** When each that is open stops being shown, by key. */
  #deadlines = new Map<string, number>();
  #changedAtMs = -Infinity;

  /** @param offers the most urgent first */
  update(offers: readonly Offer[], nowMs: number): void {
    const deadline = ({ key, expiryMs }: Offer) =>
      this.#deadlines.get(key) ?? Math.max(expiryMs, nowMs + GRACE_MS);
    this.#deadlines = new Map(offers.map((offer) => [offer.key, deadline(offer)]));
    const before = this.shown;
    this.shown = offers.find((offer) => deadline(offer) > nowMs);
    if (before && before.key !== this.shown?.key) this.#changedAtMs = nowMs;
  }

  /** One that has just taken another's place takes no answer, which was meant for the other. */
  settled(nowMs: number): boolean {
    return Math.abs(nowMs - this.#changedAtMs) >= SETTLE_MS; // The clock may have been put back.
  }
}
