import type { Message } from '../wire/frames.js';
import type { Page } from '../wire/move-batch.js';
import { advance, distance } from '../wire/serial.js';

const MAX_AHEAD = 32;

/** Puts the server's reliable messages in order, each once. */
export class Pages {
  readonly #held = new Map<number, Page>();

  constructor(public next = 0) {}

  /** Bit N says that page `next + 1 + N` has arrived. */
  get mask(): number {
    let mask = 0;
    for (const number of this.#held.keys()) mask |= 1 << (distance(this.next, number) - 1);
    return mask >>> 0;
  }

  /** Returns the messages that are now due. */
  accept(page: Page): Message[] {
    const ahead = distance(this.next, page.number);
    if (ahead >= 0 && ahead <= MAX_AHEAD) this.#held.set(page.number, page);

    const due: Message[] = [];
    for (let held; (held = this.#held.get(this.next)); this.next = advance(this.next)) {
      this.#held.delete(held.number);
      due.push(...held.messages);
    }
    return due;
  }
}
