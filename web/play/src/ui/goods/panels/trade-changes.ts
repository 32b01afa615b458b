import type { Stack, TradeSide } from '@throng/client';
import { samplesOf, type Sample } from '../catalogue.js';

/** How one side of a trade differs from what it was. */
export function changesOf(
  before: TradeSide,
  now: TradeSide,
): Record<'added' | 'removed', Sample[]> {
  return { added: beyond(now, before), removed: beyond(before, now) };
}

/** Two swords that look alike differ by id, so swapping one for the other shows. */
function beyond(side: TradeSide, other: TradeSide): Sample[] {
  const contents = ({ items, money }: TradeSide) => [...items, ...samplesOf(money)];
  const key = ({ kind, count, id, wear, enhancement }: Partial<Stack>) =>
    JSON.stringify([kind, count, id, wear, enhancement]);
  const unmatched = contents(other).map(key);
  return contents(side).filter((sample) => {
    const match = unmatched.indexOf(key(sample));
    if (match >= 0) unmatched.splice(match, 1);
    return match < 0;
  });
}
