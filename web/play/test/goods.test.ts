import { expect, test } from 'vitest';
import { itemWord } from '../src/item-words.js';
import { Catalogue } from '../src/ui/goods/catalogue.js';
import { factsOf } from '../src/ui/goods/facts.js';
import { repairBill } from '../src/ui/goods/panels/repair-bill.js';
import { TradeChanges } from '../src/ui/goods/panels/trade-changes.js';

const SWORD = {
  ...{ name: 'Sword', description: 'Keen.', rarity: 'Rare', colour: 'url(x)', stack: 1 },
  ...{ binding: 'equip', level: 3, classes: ['Warrior'], gearSlots: ['hand'], durability: 40 },
  attributes: [{ id: 'might', name: 'Might', least: 2, most: 6 }],
  value: { gold: 15 },
};
const WORN = { kind: 'sword', count: 1, enhancement: 1, attributes: { might: 4, luck: 1 } };

const game = {
  growth: { level: 2 },
  sheet: { className: 'Warrior', attributes: [{ id: 'luck', name: 'Fortune' }] },
  goods: {
    kinds: new Map([['sword', SWORD]]),
    economy: {
      currencies: new Map([['gold', { name: 'Gold' }]]),
      gearSlots: new Map([['hand', 'Hand']]),
    },
    inventory: {
      gear: new Map([['hand', WORN]]),
      bag: { items: new Map([3, 4].map((count) => [count, { kind: 'ore', count }])) },
      money: { gold: 100 },
    },
  },
};

const lines = (sample) =>
  factsOf(sample, game).map(({ text, aside, tone }) =>
    [text, aside, tone].filter(Boolean).join(' | '),
  );

test('a tooltip has the roll, the wear, what is unmet, and what wearing it would change', () => {
  expect(lines({ kind: 'sword', count: 1, wear: 40, attributes: { might: 5 } })).toEqual([
    'Rare | Hand | dim',
    'Binds when worn | dim',
    '+5 Might | rolls 2 to 6',
    'Broken | 0 / 40 | bad',
    'Needs level 3 | bad',
    'For: Warrior',
    'Keen. | story',
    'Sells for | 15 Gold | dim',
    'In place of Sword +1 | part',
    '+1 Might | good',
    '−1 Fortune | bad',
  ]);
});

test('a ware has the range of its rolls, and what is worn is not compared with itself', () => {
  expect(lines({ kind: 'sword', count: 1 })).toEqual(
    expect.arrayContaining(['+2 to +6 Might', '−2 to +2 Might']),
  );
  const worn = lines({ ...WORN, bound: true, slot: { place: 'gear', gear: 'hand' } });
  expect([worn[1], worn.at(-1)]).toEqual(['Bound to you | dim', 'Sells for | 15 Gold | dim']);
});

test('a price counts every stack in the bag, and a colour is only a colour', () => {
  const catalogue = new Catalogue(game);
  expect(catalogue.affords({ ore: 2, gold: 10 })).toBe(3);
  expect(catalogue.affords({ gold: 101 })).toBe(0);
  expect(catalogue.colour('sword')).toBe('#ffffff');
});

test('a repair is rounded up for each item', () => {
  const items = [1, 1, 99].map((wear) => ({ kind: 'sword', wear }));
  expect(repairBill(items, 50, game.goods.kinds)).toEqual({ gold: 1 + 1 + 8 });
});

const [ORE, GOOD, POOR] = [
  { kind: 'ore', count: 2 },
  { ...WORN, id: 1 },
  { ...WORN, id: 2 },
];
const gold = (count) => ({ kind: 'gold', count });

test('a sword that is swapped for its like shows as a change, and a new order does not', () => {
  const changes = new TradeChanges({ items: [GOOD, ORE, ORE], money: { gold: 5 } });
  expect(changes.see({ items: [ORE, ORE, GOOD], money: { gold: 5 } })).toBe(false);
  expect([changes.removed, changes.added]).toEqual([[], []]);
  expect(changes.see({ items: [ORE, POOR], money: { gold: 5 } })).toBe(true);
  expect(changes.removed).toEqual([GOOD, { ...ORE, count: 4 }]);
  expect(changes.added).toEqual([ORE, POOR]);
});

test('a harmless change does not cover up a swap, even before the first lock', () => {
  const changes = new TradeChanges();
  changes.see({ items: [GOOD], money: { gold: 1000 } });
  changes.see({ items: [POOR], money: { gold: 100 } });
  changes.see({ items: [POOR], money: { gold: 101 } });
  changes.see({ items: [POOR, ORE], money: { gold: 101 } });
  expect(changes.removed).toEqual([GOOD, gold(1000)]);
  expect(changes.added).toEqual([POOR, ORE, gold(101)]);
});

test('a move binds what it puts on, by a swap with what is worn too', () => {
  const worn = { ...GOOD, bound: true, slot: { place: 'gear', gear: 'hand' } };
  const spare = { ...POOR, bound: false, slot: { place: 'bag', index: 0 } };
  const inventory = { bag: { items: new Map([[0, spare]]) } };
  const catalogue = new Catalogue({ goods: { ...game.goods, inventory } });
  expect(catalogue.boundBy(spare, { place: 'gear' })).toBe(spare);
  expect(catalogue.boundBy(worn, spare.slot)).toBe(spare);
  expect(catalogue.boundBy(worn, { place: 'bag', index: 1 })).toBeUndefined();
  expect(catalogue.boundBy(worn, { place: 'gear', gear: 'offHand' })).toBeUndefined();
  expect(catalogue.boundBy(spare, { place: 'bank' })).toBeUndefined();
});

test.each([
  ['Iron_Ore', 'ore'],
  ['tuskCharm', 'amulet'],
  ['wolf pelts', 'hide'],
  ['ARMOR', 'armour'],
  ['spore', undefined],
  ['constructor', undefined],
])('%s is drawn as %s', (text, word) => expect(itemWord(text)).toBe(word));
