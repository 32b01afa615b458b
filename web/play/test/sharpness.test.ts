import { expect, test } from 'vitest';
import { Sharpness } from '../src/scene/sharpness.js';

test('slow frames halve the resolution at most, and fast ones win it back', () => {
  const sharpness = new Sharpness();
  let nowMs = 0;
  const scaleAfterFramesOf = (frameMs: number) => {
    for (let i = 0; i < 500; i++) sharpness.frame((nowMs += frameMs));
    return sharpness.scale;
  };
  expect([33, 100, 33, 16].map(scaleAfterFramesOf)).toEqual([1, 0.5, 0.5, 1]);
});

test('distance is given up after pixels, and regained after them', () => {
  const sharpness = new Sharpness();
  let nowMs = 0;
  const statesAt = (frameMs: number) => {
    const states = new Set<string>();
    for (const endMs = nowMs + 8000; nowMs < endMs; nowMs += frameMs) {
      sharpness.frame(nowMs);
      states.add(`${sharpness.scale}${sharpness.shortSighted ? ' short' : ''}`);
    }
    return [...states];
  };
  expect(statesAt(100)).toEqual(['1', '0.75', '0.5', '0.5 short']);
  expect(statesAt(10).slice(-3)).toEqual(['0.875 short', '1 short', '1']);
});
