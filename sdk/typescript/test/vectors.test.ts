import { readFileSync } from 'node:fs';
import { create, fromJson } from '@bufbuild/protobuf';
import { describe, expect, test } from 'vitest';
import { ChunkDataSchema, ChunkOffers_OfferSchema, EnvelopeSchema } from '#messages';
import { MoveBatchSchema, MoveSchema, PaceChangeSchema, RulesSchema } from '#messages';
import { CueSchema } from '#play';
import { Pages } from '../src/core/pages.js';
import { move } from '../src/core/terrain/movement.js';
import { afterStep, changed, USUAL_PACE } from '../src/core/terrain/pace.js';
import { View } from '../src/core/view.js';
import { DatagramCipher } from '../src/node/datagram-cipher.js';
import { ByteReader, MalformedError } from '../src/wire/bytes.js';
import { readChunk, unpackChunk } from '../src/wire/chunk.js';
import { decode, encode, FrameSplitter, readFrame } from '../src/wire/frames.js';
import { unpackMoveBatch } from '../src/wire/move-batch.js';
import { packMove, type Motion } from '../src/wire/move.js';
import { enterTerrain, offer, send } from './support/chunks.js';

function load(name: string) {
  const file = new URL(`../../../protocol/vectors/${name}.json`, import.meta.url);
  const vectors = JSON.parse(readFileSync(file, 'utf8'));
  expect(vectors.version).toBe(1);
  return vectors;
}

const bytes = (text: string) => Uint8Array.from(Buffer.from(text, 'hex'));
const hex = (data?: Uint8Array) => data && Buffer.from(data).toString('hex');
const frameOf = (text: string) => readFrame(new ByteReader(bytes(text)));

describe('movement', () => {
  const bodyOf = ({ vertical, ...rest }) => ({ ...rest, verticalPerTick: vertical });

  const { cases, scenes } = load('movement');

  test.each(cases)('$name', ({ rules, scene, start, moves }) => {
    const rig = enterTerrain(undefined, { map: scenes[scene].map });
    for (const chunk of scenes[scene].chunks) {
      const offered = fromJson(ChunkOffers_OfferSchema, chunk.offer);
      offer(rig, offered);
      send(rig, { ...offered, packed: bytes(chunk.packed ?? '') });
    }
    const constants = fromJson(RulesSchema, rules);
    let body = bodyOf(start);
    let pace = USUAL_PACE;
    for (const { paceChange, step, times, body: expected } of moves) {
      if (paceChange) pace = changed(pace, fromJson(PaceChangeSchema, paceChange));
      for (let i = 0; i < times; i++) {
        const after = move(body, step, constants, rig.world.atlas.ground, pace);
        if (after) [body, pace] = [after, afterStep(pace)];
      }
      expect(body).toEqual(bodyOf(expected));
    }
  });
});

describe('chunks', () => {
  const { cases, malformed } = load('chunks');

  test.each(cases)('$name', ({ packed, hash, data }) => {
    const expected = readChunk(fromJson(ChunkDataSchema, data));
    expect(unpackChunk(bytes(packed))).toEqual(expected);

    const rig = enterTerrain();
    offer(rig, { x: expected.x, z: expected.z, hash: bytes(hash) });
    send(rig, { ...expected, packed: bytes(packed) });
    expect(rig.events).toEqual(['chunkAdded']);
  });

  test.each(malformed)('refuses $name', ({ packed }) => {
    expect(() => unpackChunk(bytes(packed))).toThrow(MalformedError);
  });
});

describe('frames', () => {
  const { cases, unknown, malformed } = load('frames');

  test.each(cases)('$name', ({ frame, message }) => {
    const expected = fromJson(EnvelopeSchema, message).message;
    expect(decode(frameOf(frame))).toEqual(expected);
    expect(hex(encode(expected))).toBe(frame);
  });

  test.each(unknown)('skips $name', ({ frame }) => {
    expect(decode(frameOf(frame)).case).toBeUndefined();
  });

  test.each(malformed)('refuses $name', ({ frame }) => {
    expect(() => decode(frameOf(frame))).toThrow(MalformedError);
  });

  test.each([1, 2, 3, 7, 1000])('a stream splits the same in chunks of %i', (size) => {
    const stream = bytes(cases.map(({ frame }) => frame).join(''));
    const splitter = new FrameSplitter();
    const found = [];
    for (let at = 0; at < stream.length; at += size) {
      found.push(...splitter.split(stream.subarray(at, at + size)));
    }
    expect(found).toEqual(cases.map(({ frame }) => frameOf(frame)));
  });
});

describe('moves', () => {
  test.each(load('moves').cases)('$name', ({ frame, move: json }) => {
    const { report, firstStep, steps, wanted, ...receipt } = fromJson(MoveSchema, json);
    let motion: Motion = { kind: 'none' };
    if (steps.length > 0) motion = { kind: 'steps', firstStep, steps };
    if (report) motion = { kind: 'report', ...report, state: report };
    expect(hex(packMove(receipt, wanted, motion))).toBe(frame);
  });
});

describe('snapshots', () => {
  const { cases, malformed } = load('snapshots');

  test.each(cases)('$name', ({ frame, batch }) => {
    const read = unpackMoveBatch(frameOf(frame).body);
    const pages = read.pages.map(({ number, messages }) => ({
      number,
      messages: messages.filter((message) => message.case).map((message) => ({ message })),
    }));
    expect(create(MoveBatchSchema, { ...read, pages })).toEqual(fromJson(MoveBatchSchema, batch));
  });

  test.each(malformed)('refuses $name', ({ frame }) => {
    const read = () =>
      unpackMoveBatch(frameOf(frame).body).pages.map((page) => new Pages(page.number).accept(page));
    expect(read).toThrow(MalformedError);
  });
});

describe('datagrams', () => {
  const { cases, windows } = load('datagrams');
  const cipher = ({ connectionId, key, sequence }) =>
    new DatagramCipher(connectionId, { seal: bytes(key), open: bytes(key) }, sequence);
  const open = (receiver: DatagramCipher, datagram: string) =>
    hex(receiver.open(Buffer.from(datagram, 'hex'))?.plaintext);

  test.each(cases)('$name', (vector) => {
    expect(hex(cipher(vector).seal(bytes(vector.payload)))).toBe(vector.datagram);
    expect(open(cipher(vector), vector.datagram)).toBe(vector.payload);
  });

  test.each(windows)('$name', (vector) => {
    const receiver = cipher(vector);
    for (const { datagram, accepted } of vector.arrivals) {
      expect(open(receiver, datagram)).toBe(accepted ? vector.payload : undefined);
    }
  });

  test('a cipher stops sealing rather than reuse a sequence', () => {
    const sender = cipher({ ...cases[0], sequence: 0xffff_ffff });
    expect(sender.seal(bytes('00'))).toBeDefined();
    expect(sender.seal(bytes('00'))).toBeUndefined();
  });
});

describe('views', () => {
  test.each(load('views').cases)('$name', ({ ownId, parts }) => {
    const held = new Map();
    const take = (id, { x, y, z, facing, gait, health }, tick) =>
      held.set(id, { ...held.get(id), id, tick, x, y, z, facing, gait, health });
    const described = new Set();
    const cues = [];
    const listener = {
      added: take,
      moved: take,
      described({ id, name }) {
        held.get(id).name = name;
        described.add(id);
      },
      outdated: (id) => described.delete(id),
      removed: (id) => held.delete(id) && described.delete(id),
    };
    const view = new View(
      ownId,
      listener,
      ({ case: kind, value }) => kind === 'cue' && cues.push(value),
    );

    for (const part of parts) {
      view.apply(unpackMoveBatch(frameOf(part.frame).body));
      const entities = [...held.values()].map((it) => ({ ...it, resting: view.rests(it.id) }));
      expect(entities.sort((a, b) => a.id - b.id)).toEqual(part.view);
      expect([view.pages.next, view.pages.mask]).toEqual([part.nextPage, part.pageMask]);
      expect(cues.splice(0)).toEqual((part.cues ?? []).map((cue) => fromJson(CueSchema, cue)));
      const wanted = entities.map(({ id }) => id).filter((id) => !described.has(id));
      expect(wanted).toEqual(part.wanted ?? wanted);
    }
  });
});
