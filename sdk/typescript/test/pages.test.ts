import { expect, test } from 'vitest';
import { Pages } from '../src/core/pages.js';
import { advance } from '../src/wire/serial.js';
import { seeded } from './support/random.js';

test.each([1, 2, 3])('pages come out once and in order across the wrap: seed %i', (seed) => {
  const random = seeded(seed);
  const first = 65_436;
  const pages = new Pages(first);
  const applied = [];
  while (applied.length < 300) {
    const index = applied.length - 10 + Math.floor(60 * random());
    applied.push(...pages.accept({ number: advance(first, index), messages: [index] }));
  }
  expect(applied).toEqual([...applied.keys()]);
  expect(pages.next).toBe(applied.length - 100);
});
