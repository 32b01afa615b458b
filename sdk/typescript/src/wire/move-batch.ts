// u32 tick | u8 part, plus 128 on the last | i16 origin cell X | i16 origin cell Z | sections
import type { Cue } from '#play';
import { ByteReader, MalformedError } from './bytes.js';
import { decode, readFrame, type Message } from './frames.js';
import type { Body, State } from './state.js';

const CELL_MM = 32_768;
const NEAR_QUANTUM_MM = 32;
const FAR_QUANTUM_MM = 256;

const OWN = 0x01;
const PAGE = 0x02;
const SWEEP = 0x03;
const CUES = 0x04;
const NEAR_BLOCK = 0x10;
const FAR_BLOCK = 0x20;
const WIDE_FAR_BLOCK = 0x30;
const HEIGHT_BYTES_MASK = 0x03;
const HAS_HEALTH = 0x80;
const MOST_HEIGHT_BITS = 24;
const WHOLE = 255;

interface Origin {
  readonly x: number;
  readonly z: number;
}

export interface Own extends Body {
  readonly ack: number;
  readonly correction: number;
}

export interface Page {
  readonly number: number;
  readonly messages: readonly Message[];
}

export interface Mover extends State {
  readonly id: number;
  readonly near: boolean;
  /** Only if near. */
  readonly health: number | undefined;
}

export interface Sweep {
  readonly firstId: number;
  readonly lastId: number;
  readonly nextPage: number;
}

/** One part of a snapshot. */
export interface MoveBatch {
  readonly tick: number;
  readonly part: number;
  readonly last: boolean;
  own?: Own;
  readonly pages: Page[];
  readonly movers: Mover[];
  readonly cues: Cue[];
  sweep?: Sweep;
}

export function unpackMoveBatch(body: Uint8Array): MoveBatch {
  const reader = new ByteReader(body);
  const tick = reader.u32();
  const index = reader.u8();
  const origin = { x: reader.i16(), z: reader.i16() };
  const batch: MoveBatch = {
    tick,
    part: index & 0x7f,
    last: index >= 0x80,
    pages: [],
    movers: [],
    cues: [],
  };

  while (reader.remaining > 0) {
    const section = reader.u8();
    if (section === OWN) {
      batch.own = readOwn(reader);
    } else if (section === PAGE) {
      batch.pages.push({ number: reader.u16(), messages: readMessages(reader) });
    } else if (section === CUES) {
      for (const { case: kind, value } of readMessages(reader)) {
        if (kind === 'cue') batch.cues.push(value);
      }
    } else if (section === SWEEP) {
      batch.sweep = { firstId: reader.u16(), lastId: reader.u16(), nextPage: reader.u16() };
    } else if (section === NEAR_BLOCK) {
      readNearBlock(reader, origin, batch.movers);
    } else {
      readFarBlock(reader, section, origin, batch.movers);
    }
  }
  return batch;
}

function readOwn(reader: ByteReader): Own {
  return {
    ack: reader.u16(),
    correction: reader.u8(),
    x: reader.i32(),
    y: reader.i32(),
    z: reader.i32(),
    verticalPerTick: reader.i16(),
    facing: reader.u8(),
    gait: reader.u8(),
  };
}

function readMessages(reader: ByteReader): Message[] {
  const frames = new ByteReader(reader.take(reader.u16()));
  const messages: Message[] = [];
  while (frames.remaining > 0) messages.push(decode(readFrame(frames)));
  return messages;
}

// u8 (id bits - 1:4, place bits - 1:4) | u8 count | u8 (height bits:7, has health:1) | varint base
// entries: id | x | z | facing:8 | gait:3 | height | health:8, each padded to whole bytes
function readNearBlock(reader: ByteReader, origin: Origin, movers: Mover[]): void {
  const widths = reader.u8();
  const idBits = (widths & 0x0f) + 1;
  const placeBits = (widths >> 4) + 1;
  const count = reader.u8();
  const extras = reader.u8();
  const heightBits = extras & ~HAS_HEALTH;
  if (heightBits > MOST_HEIGHT_BITS) {
    throw new MalformedError(`a height has more than ${String(MOST_HEIGHT_BITS)} bits`);
  }
  const base = reader.zigzag();

  let pending = 0;
  let pendingBits = 0;
  const take = (bits: number): number => {
    for (; pendingBits < bits; pendingBits += 8) pending |= reader.u8() << pendingBits;
    const value = field(pending, 0, bits);
    pending >>>= bits;
    pendingBits -= bits;
    return value;
  };
  for (let i = 0; i < count; i++, pending = pendingBits = 0) {
    const id = take(idBits);
    const x = placeOf(take(placeBits), placeBits, origin.x);
    const z = placeOf(take(placeBits), placeBits, origin.z);
    const facing = take(8);
    const gait = take(3);
    const y = NEAR_QUANTUM_MM * (base + take(heightBits));
    const health = extras >= HAS_HEALTH ? take(8) : WHOLE;
    movers.push({ id, x, y, z, facing, gait, near: true, health });
  }
}

/** Of all the places with these low bits, the one nearest to the middle of the origin cell. */
function placeOf(lowBits: number, bits: number, originCell: number): number {
  const middle = ((originCell + 0.5) * CELL_MM) / NEAR_QUANTUM_MM;
  const unused = 32 - bits;
  return (middle + (((lowBits - middle) << unused) >> unused) + 0.5) * NEAR_QUANTUM_MM;
}

// u8 (cell X:4, cell Z:4) | u8 count | varint base | unless wide: u8 high | entries
// entries: if wide, u8 high | u32 (x:7 z:7 facing:5 gait:3 low:10) | height
function readFarBlock(reader: ByteReader, section: number, origin: Origin, movers: Mover[]): void {
  const kind = section & ~HEIGHT_BYTES_MASK;
  if (kind !== FAR_BLOCK && kind !== WIDE_FAR_BLOCK) {
    throw new MalformedError(`a snapshot has the unknown section 0x${section.toString(16)}`);
  }
  const heightBytes = section & HEIGHT_BYTES_MASK;
  const cell = reader.u8();
  const cornerX = (origin.x + (cell & 0x0f) - 8) * CELL_MM + FAR_QUANTUM_MM / 2;
  const cornerZ = (origin.z + (cell >> 4) - 8) * CELL_MM + FAR_QUANTUM_MM / 2;
  const count = reader.u8();
  const base = reader.zigzag();
  const sharedHigh = kind === FAR_BLOCK ? reader.u8() : undefined;

  for (let i = 0; i < count; i++) {
    const high = sharedHigh ?? reader.u8();
    const bits = reader.u32();
    movers.push({
      id: high * 1024 + field(bits, 22, 10),
      x: cornerX + FAR_QUANTUM_MM * field(bits, 0, 7),
      y: FAR_QUANTUM_MM * (base + reader.unsigned(heightBytes)),
      z: cornerZ + FAR_QUANTUM_MM * field(bits, 7, 7),
      facing: field(bits, 14, 5) * 8,
      gait: field(bits, 19, 3),
      near: false,
      health: undefined,
    });
  }
}

function field(bits: number, lowest: number, width: number): number {
  return (bits >>> lowest) & ((1 << width) - 1);
}
