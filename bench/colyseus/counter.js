// The light bot: it joins, sends headings and counts bytes, reading only WebSocket frame headers.

import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';
import { HEADING, ROOM } from './workload.js';

/** @import { Socket } from "node:net" */

const JOIN_ROOM = 10; // Colyseus protocol codes
const ROOM_STATE = 14;
const ROOM_DATA_BYTES = 17;
const CLOSE = 8; // WebSocket opcode

const readBuffer = Buffer.allocUnsafe(256 * 1024); // Shared: each read is consumed at once.

/**
 * A masked binary frame, as a client sends it.
 * @param {number[]} payload Under 126 bytes.
 */
function frame(...payload) {
  const mask = randomBytes(4);
  return Buffer.from([
    0x82,
    0x80 | payload.length,
    ...mask,
    ...payload.map((b, i) => b ^ mask[i % 4]),
  ]);
}

export class Counter {
  connected = false;
  bytes = 0; // TCP payload, so WebSocket frame headers are included.

  /** @type {Socket | undefined} */
  #socket;
  /** @type {PromiseWithResolvers<void>} */
  #joined = Promise.withResolvers();
  #upgraded = false;
  /** @type {Buffer | null} */
  #partial = null; // An HTTP response or a frame header that a read cut short.
  #skip = 0; // What is still to come of the current frame.
  #heading = -1;
  #input = Buffer.alloc(0);

  /**
   * @param {number} port
   * @param {number} id
   */
  async join(port, id) {
    const response = await fetch(`http://127.0.0.1:${port}/matchmake/join/${ROOM}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ id }),
    });
    if (!response.ok) throw new Error(`matchmaking: ${response.status} ${await response.text()}`);
    const seat = /** @type {Record<string, string>} */ (await response.json());

    const callback = (/** @type {number} */ length) => {
      this.#read(length);
      return true;
    };
    const onread = { buffer: readBuffer, callback };
    this.#socket = connect({ host: '127.0.0.1', port, noDelay: true, onread });
    this.#socket.on('error', this.#joined.reject);
    this.#socket.on('close', () => {
      this.connected = false;
      this.#joined.reject(new Error('closed while joining'));
    });
    this.#socket.write(
      `GET /${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId} HTTP/1.1\r\n` +
        `Host: 127.0.0.1:${port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${randomBytes(16).toString('base64')}\r\n\r\n`,
    );
    await this.#joined.promise;
  }

  /** @param {number} heading */
  send(heading) {
    if (heading !== this.#heading) {
      this.#heading = heading;
      this.#input = frame(ROOM_DATA_BYTES, HEADING, heading & 0xff, heading >> 8);
    }
    this.#socket?.write(this.#input);
  }

  /** @param {number} length Of what has come into the shared buffer. */
  #read(length) {
    this.bytes += length;
    let data = readBuffer;
    if (this.#partial) {
      data = Buffer.concat([this.#partial, data.subarray(0, length)]);
      length = data.length;
      this.#partial = null;
    }

    let at = this.#skip;
    if (!this.#upgraded) {
      const end = data.subarray(0, length).indexOf('\r\n\r\n');
      if (end >= 0) {
        if (data.toString('latin1', 9, 12) !== '101') return void this.#socket?.destroy();
        this.#upgraded = true;
        at = end + 4;
      }
    }

    while (this.#upgraded && at + 2 <= length) {
      if ((data[at] & 0x0f) === CLOSE) return void this.#socket?.destroy();
      let size = data[at + 1];
      const body = at + (size < 126 ? 2 : size === 126 ? 4 : 10);
      if (body >= length) break;
      if (size >= 126) size = size === 126 ? data.readUInt16BE(at + 2) : data.readUInt32BE(at + 6);
      if (data[body] === JOIN_ROOM) this.#socket?.write(frame(JOIN_ROOM));
      if (data[body] === ROOM_STATE) {
        this.connected = true;
        this.#joined.resolve();
      }
      at = body + size;
    }
    this.#skip = Math.max(0, at - length);
    if (at < length) this.#partial = Buffer.from(data.subarray(at, length));
  }
}
