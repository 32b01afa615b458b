import { Disconnect_Reason as Reason } from '#messages';
import type { ThrongError } from '../../src/error.js';
import { ENTERED, Rig, TICKET } from './rig.js';

export const B = { host: 'b', port: 7002 };
export const C = { host: 'c', port: 7003 };

/** A rig whose ticket renews itself, from an api whose answers the test sets. */
export class Roamer extends Rig {
  /** Where tickets lead, or why there are none; undefined for a call that hangs. */
  api: object | ThrongError | undefined = {};
  /** When each ticket was asked for. */
  readonly renewedAtMs: number[] = [];

  constructor(ticket = {}, chunkCache?) {
    super(chunkCache, { renew: () => this.#renew(), ...ticket });
  }

  static playing(ticket = {}): Roamer {
    const rig = new Roamer(ticket);
    rig.enter({ udp: {}, linkTimeoutMs: 15_000 });
    return rig;
  }

  get open() {
    return this.streams.filter(({ closed }) => !closed);
  }

  disconnect(reason: keyof typeof Reason, more = {}, stream = this.stream) {
    stream.receive('disconnect', { reason: Reason[reason], ...more });
  }

  resume(stream = this.stream, changes = {}) {
    stream.receive('entered', { ...ENTERED, linkTimeoutMs: 15_000, resumed: true, ...changes });
  }

  /** Lets time pass, and promises settle. */
  async wait(ms: number, eachFrame?: () => void) {
    for (let frame = 0; frame < ms / 10; frame++) {
      this.run(10, eachFrame);
      for (let turn = 0; turn < 4; turn++) await Promise.resolve();
    }
  }

  async #renew() {
    const { api } = this;
    const enterToken = `renewed ${this.renewedAtMs.push(this.nowMs)}`;
    if (api instanceof Error) throw api;
    return api ? { ...TICKET, ...api, enterToken } : new Promise(() => undefined);
  }
}
