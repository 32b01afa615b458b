// What a client does about each reason for a Disconnect.
import { Disconnect_Reason as Reason, type Disconnect } from '#messages';
import { ThrongError } from '../../error.js';

/** `redial` is with the tokens at hand, and `renew` with a new ticket. */
export type Remedy = 'travel' | 'move' | 'redial' | 'renew' | 'stop';

const ALWAYS = new Map<Reason, Remedy>([
  [Reason.TRAVELLING, 'travel'],
  [Reason.BUSY, 'redial'],
  [Reason.TOO_MANY_CONNECTIONS, 'redial'],
  [Reason.ZONE_LOST, 'renew'],
  [Reason.SHUTTING_DOWN, 'renew'],
  [Reason.MOVED, 'renew'],
]);

/** Before that, the caller of `connect` is waiting to be told. */
const ONCE_ENTERED = new Map<Reason, Remedy>([
  [Reason.MOVED, 'move'],
  [Reason.TIMED_OUT, 'redial'],
  [Reason.KEYS_SPENT, 'redial'],
  [Reason.BAD_TOKEN, 'renew'],
  [Reason.REALM_FULL, 'renew'],
  [Reason.SERVER_FAULT, 'renew'],
  [Reason.STILL_IN_WORLD, 'renew'],
]);

export function remedyFor(reason: Reason, hasEntered: boolean): Remedy {
  return (hasEntered ? ONCE_ENTERED.get(reason) : undefined) ?? ALWAYS.get(reason) ?? 'stop';
}

export function toError({ reason, message, retryAfterMs }: Disconnect): ThrongError {
  const code = (Reason as Partial<Record<number, string>>)[reason] ?? 'DISCONNECTED';
  return new ThrongError(code, message, { retryAfterMs });
}
