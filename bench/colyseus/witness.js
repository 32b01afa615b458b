// The witness: a bot on the real client SDK, which decodes everything.

import { Callbacks, Client } from '@colyseus/sdk';
import { HEADING, ROOM, keyOf } from './workload.js';

/** @import { Room } from "@colyseus/sdk" */
/** @import { MapSchema, Schema } from '@colyseus/schema' */
/** @import { Player } from './walker.js' */
/** @typedef {Schema & { players: MapSchema<InstanceType<typeof Player>> }} State */

/**
 * The size of a frame from the server, with its header, as a counter would count it.
 * @param {number} payload
 */
const frameBytes = (payload) => payload + (payload < 126 ? 2 : payload < 0x10000 ? 4 : 10);

export class Witness {
  connected = false;
  visible = 0; // Other players held now.
  bytes = 0;

  /** @type {Room | undefined} */
  #room;
  #onMove;

  /**
   * @param {(gapMs: number, from: number, to: number) => void} onMove Called for each move of
   *   another player that is already in view.
   */
  constructor(onMove) {
    this.#onMove = onMove;
  }

  /**
   * @param {number} port
   * @param {number} id
   */
  async join(port, id) {
    /** @type {Room<unknown, State>} */
    const room = await new Client(`http://127.0.0.1:${port}`).join(ROOM, { id });
    this.#room = room;
    room.reconnection.enabled = false;
    room.onLeave(() => (this.connected = false));
    this.connected = true;

    const { events } = room.connection;
    const decode = events.onmessage;
    events.onmessage = (/** @type {{ data: ArrayBuffer }} */ message) => {
      this.bytes += frameBytes(message.data.byteLength);
      decode?.(message);
    };

    const self = keyOf(id);
    const callbacks = Callbacks.get(room);
    callbacks.onAdd('players', (player, key) => {
      if (key === self) return;
      this.visible++;
      let last = performance.now();
      callbacks.listen(player, 'position', (to, from) => {
        if (from === undefined) return;
        const now = performance.now();
        this.#onMove(now - last, from, to);
        last = now;
      });
    });
    callbacks.onRemove('players', (_, key) => {
      if (key !== self) this.visible--;
    });
  }

  /** @param {number} heading */
  send(heading) {
    this.#room?.sendBytes(HEADING, Uint8Array.of(heading & 0xff, heading >> 8));
  }
}
