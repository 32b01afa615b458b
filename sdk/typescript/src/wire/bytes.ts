/** The server sent something that the protocol does not allow. */
export class MalformedError extends Error {}

/** Reads little-endian numbers, and refuses to run off the end. */
export class ByteReader {
  readonly #data: DataView;
  #at = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.#data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get remaining(): number {
    return this.bytes.length - this.#at;
  }

  u8(): number {
    return this.#data.getUint8(this.#skip(1));
  }

  u16(): number {
    return this.#data.getUint16(this.#skip(2), true);
  }

  i16(): number {
    return this.#data.getInt16(this.#skip(2), true);
  }

  u32(): number {
    return this.#data.getUint32(this.#skip(4), true);
  }

  i32(): number {
    return this.#data.getInt32(this.#skip(4), true);
  }

  unsigned(byteCount: number): number {
    let value = 0;
    for (let i = 0; i < byteCount; i++) value |= this.u8() << (8 * i);
    return value;
  }

  /** Protobuf's `sint32`. */
  zigzag(): number {
    let value = 0;
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = this.u8();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return (value >>> 1) ^ -(value & 1);
    }
    throw new MalformedError('a varint is longer than five bytes');
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.#skip(length), this.#at);
  }

  #skip(length: number): number {
    if (length > this.remaining) throw new MalformedError('a message ends too soon');
    this.#at += length;
    return this.#at - length;
  }
}

/** Writes little-endian numbers. Signed ones come out in two's complement. */
export class ByteWriter {
  readonly #bytes: number[] = [];

  u8(value: number): this {
    this.#bytes.push(value & 0xff);
    return this;
  }

  u16(value: number): this {
    return this.u8(value).u8(value >> 8);
  }

  u32(value: number): this {
    return this.u16(value).u16(value >> 16);
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.#bytes);
  }
}
