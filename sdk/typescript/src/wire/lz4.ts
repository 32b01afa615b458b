// A block is a run of sequences: token | more literal length | literals | u16 offset | more match length
import { ByteReader, MalformedError } from './bytes.js';

const MIN_MATCH = 4;

/** Decodes one LZ4 block, which must give exactly `size` bytes. */
export function decompress(block: Uint8Array, size: number): Uint8Array {
  const reader = new ByteReader(block);
  const out = new Uint8Array(size);
  let at = 0;
  for (;;) {
    const token = reader.u8();
    const literals = reader.take(length(token >> 4, reader));
    if (at + literals.length > size) break;
    out.set(literals, at);
    at += literals.length;
    if (reader.remaining === 0) {
      if (at === size) return out;
      break;
    }

    const offset = reader.u16();
    const end = at + length(token & 15, reader) + MIN_MATCH;
    if (offset === 0 || offset > at) throw new MalformedError('an LZ4 match starts nowhere');
    if (end > size) break;
    // Byte by byte, since a match may overlap what it writes.
    for (; at < end; at++) out[at] = out[at - offset] ?? 0;
  }
  throw new MalformedError(`an LZ4 block does not hold the ${size} bytes that it claims`);
}

function length(nibble: number, reader: ByteReader): number {
  let total = nibble;
  for (let more = nibble === 15; more;) {
    const byte = reader.u8();
    total += byte;
    more = byte === 255;
  }
  return total;
}
