import type { ServerFault } from './request.js';

const ROUNDS = 3;
const FIRST_PAUSE_MS = 200;

/** How long to go on with servers that say when to come back. */
const PATIENCE_MS = 30_000;

/** One download's way round the servers. */
export class Failover {
  #failures = 0;
  #waitedMs = 0;
  #askedMs: number | undefined;

  constructor(
    private readonly servers: readonly string[],
    /** The one to try now. */
    public server: string,
    private readonly signal: AbortSignal,
  ) {}

  /** Turns to the next server, after a pause if all have had a turn; or gives up with the fault. */
  async failed(fault: ServerFault): Promise<void> {
    const { servers } = this;
    this.server = servers[(servers.indexOf(this.server) + 1) % servers.length] ?? this.server;
    this.#askedMs ??= fault.retryAfterMs;
    if (++this.#failures % servers.length !== 0) return;

    const round = this.#failures / servers.length;
    const askedMs = this.#askedMs;
    this.#askedMs = undefined;
    if (askedMs === undefined && round >= ROUNDS) throw fault;
    // At random, so that those who were refused together do not return together.
    const pauseMs = (askedMs ?? FIRST_PAUSE_MS * round) * (1 + Math.random() / 2);
    this.#waitedMs += pauseMs;
    if (this.#waitedMs > PATIENCE_MS) throw fault;
    await pause(pauseMs, this.signal);
  }

  /** A link that gets further each time is worth any number of tries. */
  advanced(): void {
    this.#failures = 0;
    this.#waitedMs = 0;
  }
}

/** Ends early on an abort, which the next request then reports. */
function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', end);
  });
}
