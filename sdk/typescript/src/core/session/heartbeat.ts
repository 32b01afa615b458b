import { encode } from '../../wire/frames.js';
import type { ZoneClock } from '../clocks.js';
import type { Link } from './link.js';

const EAGER_PING_MS = 1000;
/** Datagrams show that the link is alive, so pings then serve only the clock. */
const HEARTBEATS_BESIDE_UDP = 6;

/** The pings on one link, which keep it alive and set the zone's clock. */
export class Heartbeat {
  #pingAtMs = -Infinity;

  constructor(
    private readonly intervalMs: number,
    private readonly zoneClock: ZoneClock,
  ) {}

  beat(link: Link, nowMs: number): void {
    const settledMs = this.intervalMs * (link.udp ? HEARTBEATS_BESIDE_UDP : 1);
    const pingMs = this.zoneClock.settled ? settledMs : Math.min(this.intervalMs, EAGER_PING_MS);
    if (nowMs - this.#pingAtMs < pingMs) return;
    this.#pingAtMs = nowMs;
    link.send(encode({ case: 'ping', value: { clientTimeMs: nowMs } }));
  }
}
