// Usage: node server.js WORKLOAD PLAYERS LIFETIME_S. Prints "port N" when it is ready.

import { Room, Server, matchMaker } from '@colyseus/core';
import { Encoder, StateView, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Interest } from './interest.js';
import { Player, Walker } from './walker.js';
import { HEADING, PATCH_MS, ROOM, TICK_HZ, ground, keyOf } from './workload.js';

/** @import { AddressInfo } from "node:net" */
/** @import { Client } from "@colyseus/core" */

const workload = String(process.argv[2]);
const capacity = Number(process.argv[3]);
const lifetime = Number(process.argv[4]);
const world = ground(workload, capacity);
const useViews = workload === 'field'; // Without views a patch is encoded once for everyone.
const REFRESH_EVERY = 3; // Each view is refreshed on every third patch.

// All the views of one patch are encoded one after another into this buffer.
Encoder.BUFFER_SIZE = 64 * 1024 + capacity * (useViews ? 4096 : 64);

const State = schema({ players: useViews ? t.map(Player).view() : t.map(Player) }, 'State');

class WorldRoom extends Room {
  state = new State();
  patchRate = PATCH_MS;
  autoDispose = false;
  seatReservationTimeout = 60;

  /** @type {Walker[]} */
  walkers = [];
  interest = useViews ? new Interest(world.side, capacity) : undefined;
  patches = 0;

  onCreate() {
    this.onMessageBytes(HEADING, (client, bytes) =>
      client.userData.steer(bytes[0] | (bytes[1] << 8)),
    );
    this.setFixedTimestep(({ dt }) => {
      for (const walker of this.walkers) walker.step(dt);
    }, TICK_HZ);
  }

  /**
   * @param {Client} client
   * @param {{ id: number }} options
   */
  onJoin(client, { id }) {
    const walker = new Walker(id, world, useViews ? new StateView() : undefined);
    this.walkers.push(walker);
    this.state.players.set(keyOf(id), walker.player);
    client.userData = walker;
    client.view = walker.view;
  }

  /** @param {Client} client */
  onLeave({ userData: walker }) {
    walker.gone = true;
    this.walkers.splice(this.walkers.indexOf(walker), 1);
    this.state.players.delete(keyOf(walker.id));
    walker.view?.dispose();
  }

  onBeforePatch() {
    const { walkers, interest } = this;
    for (const walker of walkers) walker.player.position = world.pack(walker.x, walker.y);
    if (!interest) return;
    interest.index(walkers);
    for (let i = this.patches++ % REFRESH_EVERY; i < walkers.length; i += REFRESH_EVERY) {
      interest.refresh(walkers[i]);
    }
  }
}

setTimeout(() => process.exit(1), lifetime * 1000);

// No heartbeat: it costs a little, and under overload it would drop players.
const transport = new WebSocketTransport({ pingInterval: 0, perMessageDeflate: false });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define(ROOM, WorldRoom);
await server.listen(0, '127.0.0.1');
await matchMaker.createRoom(ROOM, {});
const address = /** @type {AddressInfo} */ (transport.server?.address());
console.log(`port ${address.port}`);
