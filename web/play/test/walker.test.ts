import { expect, test, vi } from 'vitest';
import { Walker } from '../src/acts/walker.js';

/** The test says how each walk ends. */
function setOut() {
  const [legs, told] = [[], []];
  const game = { moveTo: (goal) => new Promise((end) => legs.push({ goal, end })) };
  const walker = new Walker(game, {}, (message) => told.push(message));
  const errand = { place: { x: 9, y: 0, z: 0 }, near: vi.fn(() => false), act: vi.fn() };
  return { walker, legs, told, errand, done: walker.run(errand) };
}

test('an errand follows someone who moves on, and is done once, on coming near', async () => {
  const { walker, legs, errand } = setOut();
  errand.place.x = 15;
  legs[0].end('arrived');
  await expect.poll(() => legs.map(({ goal }) => goal.x)).toEqual([9, 15]);
  errand.near.mockReturnValue(true);
  walker.update();
  walker.update();
  expect(errand.act).toHaveBeenCalledOnce();
});

test.each([
  ['cancelled', []],
  ['blocked', ['The way is blocked.']],
])('an errand whose walk is %s is dropped', async (outcome, excuses) => {
  const { walker, legs, told, errand, done } = setOut();
  legs[0].end(outcome);
  await done;
  errand.near.mockReturnValue(true);
  walker.update();
  expect(errand.act).not.toHaveBeenCalled();
  expect(told).toEqual(excuses);
});
