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
