import { ThrongError } from '@throng/client';
import { expect, test } from 'vitest';
import { explain } from '../src/ui/explain.js';

test.each([
  [new ThrongError('NAME_TAKEN', 'that name is taken'), 'That name is taken.'],
  [new ThrongError('REALM_FULL', 'Full.', { retryAfterMs: 400 }), 'Full. Try again in 1 second.'],
  [new ThrongError('THROTTLED', 'No.', { retryAfterMs: 290_000 }), 'No. Try again in 5 minutes.'],
  [new ThrongError('UNSUPPORTED_VERSION', 'Too old.'), 'Too old. Reload this page.'],
  [new ThrongError('TOO_SLOW', ''), 'The server ended the game (TOO_SLOW).'],
  [new RangeError('oops'), 'Something went wrong in this page: RangeError: oops.'],
])('explains %s', (error, text) => {
  expect(explain(error)).toBe(text);
});
