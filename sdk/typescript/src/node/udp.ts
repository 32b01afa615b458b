import { createSocket } from 'node:dgram';
import { isIPv6 } from 'node:net';
import type { UdpOffer } from '#messages';
import type { DatagramListener, Pipe } from '../core/network.js';
import { DatagramCipher } from './datagram-cipher.js';

export function openUdp(ip: string, offer: UdpOffer, listener: DatagramListener): Pipe {
  const keys = { seal: offer.clientKey, open: offer.serverKey };
  const cipher = new DatagramCipher(offer.connectionId, keys);
  // Not connected: a server with several addresses may answer from another, and the seal is proof.
  const socket = createSocket(isIPv6(ip) ? 'udp6' : 'udp4');
  // UDP that fails is UDP that is silent, and the session falls back to the stream.
  socket.on('error', () => undefined);
  socket.on('message', (datagram) => {
    const opened = cipher.open(datagram);
    if (opened) listener.received(opened.plaintext, opened.sequence);
  });
  return {
    send(frame) {
      const datagram = cipher.seal(frame);
      if (datagram) socket.send(datagram, offer.port, ip);
      else listener.keysSpent();
    },
    close: () => void socket.close(),
  };
}
