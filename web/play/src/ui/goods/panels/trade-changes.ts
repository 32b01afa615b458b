import type { TradeSide } from '@throng/client';
import { samplesOf, type Sample } from '../catalogue.js';

type Offer = Pick<TradeSide, 'items' | 'money'>;
/** How much there is of each thing, however it is stacked. */
type Totals = Map<string, Sample>;

/**
 * All that a partner has done to an offer since the player last agreed to it. Were only the latest
 * change shown, a harmless one could cover up a swap.
 */
export class TradeChanges {
  readonly #agreed: Totals;
  /** The most of each that has been on show. */
  readonly #promised: Totals;
  #now: Totals;

  constructor(agreed: Offer = { items: [], money: {} }) {
    this.#agreed = this.#now = totalsOf(agreed);
    this.#promised = totalsOf(agreed);
  }

  /** Returns whether it differs from the last. */
  see(offer: Offer): boolean {
    const before = this.#now;
    this.#now = totalsOf(offer);
    for (const sample of beyond(this.#now, this.#promised)) this.#promised.set(key(sample), sample);
    return beyond(this.#now, before).length + beyond(before, this.#now).length > 0;
  }

  get removed(): Sample[] {
    return beyond(this.#promised, this.#now);
  }

  /** What is new, and what is left of a larger amount. */
  get added(): Sample[] {
    return [...this.#now.values()].filter((sample) =>
      [this.#agreed, this.#promised].some((other) => countIn(other, sample) !== sample.count),
    );
  }
}

/** Two swords that look alike differ by id, so swapping one for the other shows. */
function key({ kind, id, wear, enhancement }: Sample): string {
  return JSON.stringify([kind, id, wear, enhancement]);
}

function countIn(totals: Totals, sample: Sample): number {
  return totals.get(key(sample))?.count ?? 0;
}

function totalsOf({ items, money }: Offer): Totals {
  const totals: Totals = new Map();
  for (const sample of [...items, ...samplesOf(money)])
    totals.set(key(sample), { ...sample, count: countIn(totals, sample) + sample.count });
  return totals;
}

function beyond(totals: Totals, other: Totals): Sample[] {
  return [...totals.values()].filter((sample) => sample.count > countIn(other, sample));
}
