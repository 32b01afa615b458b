import { connect as connectTcp, isIP } from 'node:net';
import { checkServerIdentity, connect as connectTls } from 'node:tls';
import { memoryChunkCache } from '../chunks/chunk-cache.js';
import type { Stream, StreamListener } from '../core/network.js';
import { nameOf } from '../core/session/address.js';
import { enter } from '../driver.js';
import type { ConnectOptions as CommonOptions, GameClient } from '../game-client.js';
import type { Address, Ticket } from '../ticket.js';
import { openUdp } from './udp.js';

const sharedCache = memoryChunkCache();

export interface ConnectOptions extends CommonOptions {
  /** Set it to false to stay on TCP although the server offers UDP. */
  readonly udp?: boolean;
  /** Certificates in PEM to trust in place of the system's, for a server with a private one. */
  readonly ca?: string;
}

/** Enters the game over TCP or TLS, and uses UDP while that works. Rejects with a `ThrongError`. */
export function connect(ticket: Ticket, options: ConnectOptions = {}): Promise<GameClient> {
  const openStream = (address: Address, listener: StreamListener) =>
    openTcp(address, options, listener);
  const { chunkCache = sharedCache } = options;
  return enter(ticket, { transport: 'tcp', openStream }, chunkCache);
}

function openTcp(address: Address, options: ConnectOptions, listener: StreamListener): Stream {
  const { host, port, tls } = address;
  const name = nameOf(address);
  const { udp = true, ca } = options;
  const socket = tls
    ? connectTls({
        host,
        port,
        ca,
        servername: isIP(name) ? undefined : name,
        checkServerIdentity: (_, certificate) => checkServerIdentity(name, certificate),
      })
    : connectTcp({ host, port });
  socket.setNoDelay(true);
  socket.on('data', (chunk: Buffer) => listener.received(chunk));
  socket.on('error', (error: NodeJS.ErrnoException) => {
    // When every address of a host fails, the error has a code and no message.
    listener.closed(error.message ? error : new Error(error.code, { cause: error }));
  });
  socket.on('close', () => listener.closed(new Error('the server closed the connection')));
  return {
    send: (frame) => void socket.write(frame),
    close: () => void socket.destroy(),
    openDatagrams: udp
      ? (offer, datagrams) => openUdp(socket.remoteAddress ?? host, offer, datagrams)
      : undefined,
  };
}
