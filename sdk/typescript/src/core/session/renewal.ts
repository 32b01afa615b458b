import { ThrongError } from '../../error.js';
import type { Ticket } from '../../ticket.js';
import type { Environment } from '../network.js';

const PAUSE_MS = 750;
/** An api node may have hung along with the zone's, and the next call may reach another. */
const PATIENCE_MS = 10_000;
/** What may pass, although the error names no time to wait. */
const PASSING = new Set(['UNREACHABLE', 'BAD_RESPONSE', 'UNAVAILABLE', 'BUSY', 'INTERNAL']);

/** Gets new tickets in the background, one at a time and about once a second. */
export class Renewal {
  /** Why there will be no more tickets. */
  refusal: ThrongError | undefined;
  /** Why the latest call gave none. */
  failure: ThrongError | undefined;
  #asking: { readonly call: AbortController; readonly sinceMs: number } | undefined;
  #notBeforeMs = -Infinity;

  /** @param settled is given each ticket, or nothing after a failure */
  constructor(
    private readonly renew: Ticket['renew'],
    private readonly environment: Pick<Environment, 'clock' | 'random'>,
    private readonly settled: (ticket?: Ticket) => void,
  ) {}

  get possible(): boolean {
    return this.renew !== undefined && !this.refusal;
  }

  /** Call it for as long as a ticket is wanted. */
  pursue(nowMs: number): void {
    if (this.#asking && nowMs - this.#asking.sinceMs >= PATIENCE_MS) this.cancel();
    if (!this.renew || this.refusal || this.#asking || nowMs < this.#notBeforeMs) return;
    this.#asking = { call: new AbortController(), sinceMs: nowMs };
    void this.#ask(this.renew, this.#asking.call.signal);
  }

  /** At least this long, and at random longer, so that a whole node's players do not ask together. */
  postpone(waitMs: number): void {
    const { clock, random } = this.environment;
    this.#notBeforeMs = Math.max(this.#notBeforeMs, clock() + waitMs * (1 + random() / 2));
  }

  /** The answer to a call that is under way will be ignored. */
  cancel(): void {
    this.#asking?.call.abort();
    this.#asking = undefined;
  }

  async #ask(renew: NonNullable<Ticket['renew']>, signal: AbortSignal): Promise<void> {
    let ticket: Ticket | undefined;
    let failure: ThrongError | undefined;
    try {
      ticket = await renew(signal);
    } catch (error) {
      if (error instanceof ThrongError) failure = error;
    }
    if (signal.aborted) return;
    this.#asking = undefined;
    this.failure = failure;
    if (failure && !failure.retryAfterMs && !PASSING.has(failure.code)) this.refusal = failure;
    this.postpone(Math.max(failure?.retryAfterMs ?? 0, PAUSE_MS));
    this.settled(ticket);
  }
}
