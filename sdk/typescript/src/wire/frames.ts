// u16 size, these four bytes included | u16 id | body
import { create, fromBinary, toBinary, type MessageInitShape } from '@bufbuild/protobuf';
import { EnvelopeSchema, type Envelope } from '#messages';
import { ByteReader, MalformedError } from './bytes.js';

export const HEADER_BYTES = 4;

export const MOVE_ID = EnvelopeSchema.field.move.number;
export const MOVE_BATCH_ID = EnvelopeSchema.field.moveBatch.number;

export interface Frame {
  readonly id: number;
  readonly body: Uint8Array;
}

/** A message whose body is protobuf. Its `case` is undefined if its id is unknown. */
export type Message = Envelope['message'];

type MessageInit = NonNullable<MessageInitShape<typeof EnvelopeSchema>['message']>;

const fieldsById = new Map(EnvelopeSchema.fields.map((field) => [field.number, field]));

export function writeFrame(id: number, body: Uint8Array): Uint8Array {
  const frame = new Uint8Array(HEADER_BYTES + body.length);
  frame.set([frame.length, frame.length >> 8, id, id >> 8]);
  frame.set(body, HEADER_BYTES);
  return frame;
}

export function readFrame(reader: ByteReader): Frame {
  const size = reader.u16();
  if (size < HEADER_BYTES) throw new MalformedError(`a frame claims a size of ${size} bytes`);
  return { id: reader.u16(), body: reader.take(size - HEADER_BYTES) };
}

export function encode(message: Exclude<MessageInit, { case: undefined }>): Uint8Array {
  const field = EnvelopeSchema.field[message.case];
  if (!field.message) throw new TypeError(`${message.case} is no message`);
  return writeFrame(field.number, toBinary(field.message, create(field.message, message.value)));
}

export function decode(frame: Frame): Message {
  const field = fieldsById.get(frame.id);
  if (!field?.message) return { case: undefined };
  try {
    return { case: field.localName, value: fromBinary(field.message, frame.body) } as Message;
  } catch (cause) {
    throw new MalformedError(`${field.message.name} is not valid protobuf`, { cause });
  }
}

/** Finds the frames in a stream, wherever its chunks are cut. */
export class FrameSplitter {
  #rest: Uint8Array = new Uint8Array(0);

  *split(chunk: Uint8Array): Generator<Frame> {
    this.#rest = this.#rest.length === 0 ? chunk : concat(this.#rest, chunk);
    while (this.#rest.length >= 2 && this.#rest.length >= new ByteReader(this.#rest).u16()) {
      const reader = new ByteReader(this.#rest);
      const frame = readFrame(reader);
      this.#rest = reader.take(reader.remaining);
      yield frame;
    }
  }
}

export function concat(head: Uint8Array, tail: Uint8Array): Uint8Array {
  const whole = new Uint8Array(head.length + tail.length);
  whole.set(head);
  whole.set(tail, head.length);
  return whole;
}
