// u32 connection id | u32 sequence | ciphertext | 16-byte tag
import { createCipheriv, createDecipheriv } from 'node:crypto';

const ALGORITHM = 'aes-128-gcm';
const HEADER_BYTES = 8;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const MAX_BYTES = 1200;
const LAST_SEQUENCE = 0xffff_ffff;
const WINDOW = 64;

/** Seals what one side sends and opens what it receives, each sequence number once. */
export class DatagramCipher {
  readonly #window = new ReplayWindow();

  constructor(
    private readonly connectionId: number,
    private readonly keys: { readonly seal: Uint8Array; readonly open: Uint8Array },
    private nextSequence = 0,
  ) {}

  /** Returns undefined once the sequence has run out. */
  seal(plaintext: Uint8Array): Buffer | undefined {
    if (this.nextSequence > LAST_SEQUENCE) return undefined;
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt32LE(this.connectionId, 0);
    header.writeUInt32LE(this.nextSequence++, 4);
    const cipher = createCipheriv(ALGORITHM, this.keys.seal, nonceOf(header));
    return Buffer.concat([header, cipher.update(plaintext), cipher.final(), cipher.getAuthTag()]);
  }

  /** Returns undefined for a datagram that is forged, repeated or too old. */
  open(datagram: Buffer): { plaintext: Buffer; sequence: number } | undefined {
    if (datagram.length < HEADER_BYTES + TAG_BYTES || datagram.length > MAX_BYTES) return undefined;
    if (datagram.readUInt32LE(0) !== this.connectionId) return undefined;
    const sequence = datagram.readUInt32LE(4);
    if (!this.#window.admits(sequence)) return undefined;

    const decipher = createDecipheriv(ALGORITHM, this.keys.open, nonceOf(datagram));
    decipher.setAuthTag(datagram.subarray(-TAG_BYTES));
    const plaintext = decipher.update(datagram.subarray(HEADER_BYTES, -TAG_BYTES));
    try {
      decipher.final();
    } catch {
      return undefined;
    }
    // Only after the tag verifies, or one forged datagram could shut out the real ones.
    this.#window.record(sequence);
    return { plaintext, sequence };
  }
}

function nonceOf(datagram: Buffer): Buffer {
  const nonce = Buffer.alloc(NONCE_BYTES);
  datagram.copy(nonce, 0, 0, HEADER_BYTES);
  return nonce;
}

class ReplayWindow {
  #newest = -1;
  /** Sequences that share a slot are a whole window apart, so the older is refused anyway. */
  readonly #slots = new Array<number>(WINDOW).fill(-1);

  admits(sequence: number): boolean {
    return this.#newest - sequence < WINDOW && this.#slots[sequence % WINDOW] !== sequence;
  }

  record(sequence: number): void {
    this.#slots[sequence % WINDOW] = sequence;
    this.#newest = Math.max(this.#newest, sequence);
  }
}
