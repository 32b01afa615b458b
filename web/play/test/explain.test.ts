import { ThrongError } from '@throng/client';
import { expect, test } from 'vitest';
import { explain } from '../src/ui/explain.js';

const banned = (untilMs: number | undefined) =>
  new ThrongError('BANNED', 'In UTC.', { ban: { reason: 'spam', untilMs } });

test.each([
  [new ThrongError('NAME_TAKEN', 'that name is taken'), 'That name is taken.'],
  [new ThrongError('REALM_FULL', 'Full.', { retryAfterMs: 400 }), 'Full. Try again in 1 second.'],
  [new ThrongError('THROTTLED', 'No.', { retryAfterMs: 290_000 }), 'No. Try again in 5 minutes.'],
  [new ThrongError('UNSUPPORTED_VERSION', 'Too old.'), 'Too old. Reload this page.'],
  [new ThrongError('TOO_SLOW', ''), 'The server ended the game (TOO_SLOW).'],
  [new ThrongError('KICKED', 'You have been kicked.'), 'You have been kicked.'],
  [banned(undefined), 'This account is banned. Reason: spam'],
  [
    banned(new Date(2030, 0, 3, 14, 5).getTime()),
    'This account is banned until 3 Jan 2030, 14:05. Reason: spam',
  ],
  [new RangeError('oops'), 'Something went wrong in this page: RangeError: oops.'],
])('explains %s', (error, text) => {
  expect(explain(error)).toBe(text);
});
