import type { Piece } from '#messages';
import { ByteReader, MalformedError } from '../wire/bytes.js';
import { concat, decode, readFrame, type Message } from '../wire/frames.js';
import type { Page } from '../wire/move-batch.js';
import { advance, distance } from '../wire/serial.js';

const MAX_AHEAD = 32;
const MAX_FRAME_BYTES = 65_535;

/** Puts the server's reliable messages in order, each once, and joins those that came in pieces. */
export class Pages {
  readonly #held = new Map<number, Page>();
  #pieces: Uint8Array = new Uint8Array(0);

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
      for (const message of held.messages) {
        const whole = message.case === 'piece' ? this.#join(message.value) : message;
        if (whole !== undefined) due.push(whole);
      }
    }
    return due;
  }

  #join({ data, last }: Piece): Message | undefined {
    this.#pieces = concat(this.#pieces, data);
    if (this.#pieces.length > MAX_FRAME_BYTES) throw new MalformedError('pieces outgrow a frame');
    if (!last) return undefined;
    const reader = new ByteReader(this.#pieces);
    this.#pieces = new Uint8Array(0);
    const frame = readFrame(reader);
    if (reader.remaining > 0) throw new MalformedError('pieces hold more than one frame');
    return decode(frame);
  }
}
