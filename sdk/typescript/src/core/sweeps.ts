import type { MoveBatch, Sweep } from '../wire/move-batch.js';
import { distance } from '../wire/serial.js';

const MAX_WAITING = 64;

interface Assembly {
  readonly parts: Set<number>;
  partCount?: number;
  sweep?: Sweep;
}

/** Holds each sweep until its whole snapshot and the pages before it have arrived. */
export class Sweeps {
  readonly #byTick = new Map<number, Assembly>();

  note(batch: MoveBatch): void {
    const assembly = this.#byTick.get(batch.tick) ?? { parts: new Set() };
    this.#byTick.set(batch.tick, assembly);
    assembly.parts.add(batch.part);
    assembly.sweep ??= batch.sweep;
    if (batch.last) assembly.partCount = batch.part + 1;
  }

  /** Gives up the sweeps that may now take effect, each with its tick. */
  takeDue(nextPage: number): [number, Sweep][] {
    const due: [number, Sweep][] = [];
    for (const [tick, { parts, partCount, sweep }] of this.#byTick) {
      if (parts.size !== partCount) continue;
      if (sweep && distance(sweep.nextPage, nextPage) < 0) continue;
      if (sweep) due.push([tick, sweep]);
      this.#byTick.delete(tick);
    }
    if (this.#byTick.size > MAX_WAITING) this.#byTick.delete(Math.min(...this.#byTick.keys()));
    return due;
  }
}
