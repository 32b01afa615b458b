import { expect, test } from 'vitest';
import { advance, distance } from '../src/wire/serial.js';

test('serials keep their order across the wrap', () => {
  expect(advance(65_535)).toBe(0);
  expect(distance(65_530, 4)).toBe(10);
  expect(distance(4, 65_530)).toBe(-10);
});
