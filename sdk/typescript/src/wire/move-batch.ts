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
    } else {
      readBlock(reader, section, origin, batch.movers);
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

// u8 (cell X:4, cell Z:4) | u8 count | varint base | far only: u8 high | entries
// near:      u16 id  | u32 (x:10 z:10 facing:8 gait:3)      | u8 health | height
// far:                 u32 (x:7 z:7 facing:5 gait:3 low:10) | height
// wide far:  u8 high | u32 as in far                        | height
function readBlock(
  reader: ByteReader,
  section: number,
  origin: { x: number; z: number },
  movers: Mover[],
): void {
  const kind = section & ~HEIGHT_BYTES_MASK;
  if (kind !== NEAR_BLOCK && kind !== FAR_BLOCK && kind !== WIDE_FAR_BLOCK) {
    throw new MalformedError(`a snapshot has the unknown section 0x${section.toString(16)}`);
  }
  const heightBytes = section & HEIGHT_BYTES_MASK;
  const near = kind === NEAR_BLOCK;
  const quantum = near ? NEAR_QUANTUM_MM : FAR_QUANTUM_MM;
  const cell = reader.u8();
  const cornerX = (origin.x + (cell & 0x0f) - 8) * CELL_MM + quantum / 2;
  const cornerZ = (origin.z + (cell >> 4) - 8) * CELL_MM + quantum / 2;
  const count = reader.u8();
  const base = reader.zigzag();
  const sharedHigh = kind === FAR_BLOCK ? reader.u8() : undefined;

  for (let i = 0; i < count; i++) {
    const prefix = near ? reader.u16() : (sharedHigh ?? reader.u8());
    const bits = reader.u32();
    const health = near ? reader.u8() : undefined;
    movers.push({
      id: near ? prefix : prefix * 1024 + field(bits, 22, 10),
      x: cornerX + quantum * (near ? field(bits, 0, 10) : field(bits, 0, 7)),
      y: quantum * (base + reader.unsigned(heightBytes)),
      z: cornerZ + quantum * (near ? field(bits, 10, 10) : field(bits, 7, 7)),
      facing: near ? field(bits, 20, 8) : field(bits, 14, 5) * 8,
      gait: near ? field(bits, 28, 3) : field(bits, 19, 3),
      near,
      health,
    });
  }
}

function field(bits: number, lowest: number, width: number): number {
  return (bits >>> lowest) & ((1 << width) - 1);
}
