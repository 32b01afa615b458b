import type { Amounts, Goods, Stack } from '@throng/client';

/** Mirrors the server's sum, which rounds up for each item. */
export function repairBill(
  items: readonly Stack[],
  percent: number,
  kinds: Goods['kinds'],
): Amounts {
  const bill = new Map<string, number>();
  for (const { kind, wear } of items) {
    const { durability = 0, value = {} } = kinds.get(kind) ?? {};
    if (durability === 0) continue;
    for (const [id, worth] of Object.entries(value)) {
      const cost = Math.ceil((worth * percent * Math.min(wear, durability)) / (100 * durability));
      bill.set(id, (bill.get(id) ?? 0) + cost);
    }
  }
  return Object.fromEntries(bill);
}
