import { encode } from '../../wire/frames.js';
import type { Pipe } from '../network.js';
import { Rate } from '../rate.js';

const EAGER_FOR_MS = 2000;
const EAGER_HELLO_MS = 250;
const PATIENT_HELLO_MS = 2000;
const SILENCE_MS = 1500;
const NO_COOKIE = new Uint8Array(8);

/** Proves the client's address by UDP, and says whether UDP works at the moment. */
export class UdpPath {
  ready = false;
  #probingSinceMs: number;
  #helloAtMs = -Infinity;
  #heardAtMs = -Infinity;
  #newestSequence = -1;
  readonly #sent = new Rate();
  readonly #arrived = new Rate();

  constructor(
    readonly pipe: Pipe,
    nowMs: number,
  ) {
    this.#probingSinceMs = nowMs;
  }

  /** The share of the server's datagrams that did not arrive in the last second. */
  get loss(): number {
    const sent = this.#sent.perSecond;
    return sent > 0 ? Math.max(1 - this.#arrived.perSecond / sent, 0) : 0;
  }

  heard(sequence: number, nowMs: number): void {
    this.#heardAtMs = nowMs;
    this.#arrived.add(1);
    this.#sent.add(Math.max(sequence - this.#newestSequence, 0));
    this.#newestSequence = Math.max(sequence, this.#newestSequence);
  }

  hello(cookie: Uint8Array, nowMs: number): void {
    this.#helloAtMs = nowMs;
    this.pipe.send(encode({ case: 'udpHello', value: { cookie } }));
  }

  advance(nowMs: number): void {
    this.#sent.advance(nowMs);
    this.#arrived.advance(nowMs);
    if (this.ready) {
      if (nowMs - this.#heardAtMs < SILENCE_MS) return;
      this.ready = false;
      this.#probingSinceMs = nowMs;
    }
    const eager = nowMs - this.#probingSinceMs < EAGER_FOR_MS;
    const intervalMs = eager ? EAGER_HELLO_MS : PATIENT_HELLO_MS;
    if (nowMs - this.#helloAtMs >= intervalMs) this.hello(NO_COOKIE, nowMs);
  }
}
