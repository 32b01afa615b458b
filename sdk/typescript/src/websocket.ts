import { browserChunkCache } from './chunks/browser-chunk-cache.js';
import { memoryChunkCache, type ChunkCache } from './chunks/chunk-cache.js';
import type { Stream, StreamListener } from './core/network.js';
import { authority, nameOf } from './core/session/address.js';
import { enter } from './driver.js';
import type { ConnectOptions, GameClient } from './game-client.js';
import type { Address, Ticket } from './ticket.js';

let sharedCache: ChunkCache | undefined;

/** Enters the game over a WebSocket. Rejects with a `ThrongError`. */
export async function connect(ticket: Ticket, options: ConnectOptions = {}): Promise<GameClient> {
  if (typeof WebSocket === 'undefined') {
    throw new TypeError('There is no WebSocket here. In Node.js, import "@throng/client/node".');
  }
  sharedCache ??= 'indexedDB' in globalThis ? browserChunkCache() : memoryChunkCache();
  const { chunkCache = sharedCache } = options;
  return enter(ticket, { transport: 'websocket', openStream }, chunkCache);
}

function openStream(address: Address, listener: StreamListener): Stream {
  // A browser checks a certificate against the URL, and nothing else.
  const node = authority({ host: nameOf(address), port: address.port });
  const url = `${address.tls ? 'wss' : 'ws'}://${node}/`;
  let socket: WebSocket;
  try {
    socket = new WebSocket(url);
  } catch (cause) {
    // A page served over HTTPS may not open a plain WebSocket, for one.
    const error = new Error(`the browser will not open ${url}: ${String(cause)}`, { cause });
    queueMicrotask(() => listener.closed(error));
    return { send: () => undefined, close: () => undefined };
  }
  const early: Uint8Array[] = [];
  const send = (frame: Uint8Array) => {
    if (socket.readyState === WebSocket.CONNECTING) early.push(frame);
    if (socket.readyState === WebSocket.OPEN) socket.send(frame as Uint8Array<ArrayBuffer>);
  };
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => early.splice(0).forEach(send);
  socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) =>
    listener.received(new Uint8Array(data));
  // Browsers keep the reason from scripts, and some runtimes send no close after an error.
  socket.onerror = socket.onclose = () =>
    listener.closed(new Error('the WebSocket was refused or closed'));
  return { send, close: () => socket.close() };
}
