import type { Pong } from '#messages';
import { lerp } from './units.js';

const SAMPLES_KEPT = 8;

/** The zone's clock, from the recent ping with the shortest round trip. */
export class ZoneClock {
  /** The median of the recent ones; undefined until a ping has been answered. */
  roundTripMs: number | undefined;
  #offsetMs = 0;
  #samples: { roundTripMs: number; offsetMs: number }[] = [];

  /** A game is busy loading when it starts, so the first few round trips are often long. */
  get settled(): boolean {
    return this.#samples.length >= SAMPLES_KEPT / 2;
  }

  /** Makes a first guess, which is late by the time that `Entered` was under way. */
  start(zoneTimeMs: number, nowMs: number): void {
    this.#samples = [];
    this.#offsetMs = zoneTimeMs - nowMs;
  }

  sample(pong: Pong, nowMs: number): void {
    const roundTripMs = nowMs - pong.clientTimeMs;
    const sample = { roundTripMs, offsetMs: pong.zoneTimeMs + roundTripMs / 2 - nowMs };
    this.#samples = [...this.#samples, sample].slice(-SAMPLES_KEPT);
    const ranked = [...this.#samples].sort((a, b) => a.roundTripMs - b.roundTripMs);
    this.#offsetMs = (ranked[0] ?? sample).offsetMs;
    this.roundTripMs = ranked[(ranked.length - 1) >> 1]?.roundTripMs;
  }

  timeMs(nowMs: number): number {
    return nowMs + this.#offsetMs;
  }
}

/** One snapshot that is later than this says little about the next. */
const MAX_SURPRISE_MS = 250;

/** Learns how late snapshots arrive, and how unevenly, as TCP does for round trips. */
export class ArrivalClock {
  jitterMs = 0;

  /** @param lagMs the local clock less the zone's, as a message from the zone arrives */
  constructor(private lagMs: number) {}

  /** The zone may now be on another node, whose clock and distance differ a little. */
  restart(lagMs: number): void {
    this.lagMs = lagMs;
  }

  sample(tickTimeMs: number, nowMs: number): void {
    const surpriseMs = Math.min(nowMs - tickTimeMs - this.lagMs, MAX_SURPRISE_MS);
    this.lagMs += surpriseMs / 8;
    this.jitterMs = lerp(this.jitterMs, Math.min(Math.abs(surpriseMs), MAX_SURPRISE_MS), 1 / 8);
  }

  /** The zone time up to which snapshots have very likely arrived. */
  arrivedMs(nowMs: number): number {
    return nowMs - this.lagMs - 2 * this.jitterMs;
  }
}
