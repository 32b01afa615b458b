// All that the core needs from outside. The browser's and Node's entry points each supply it.
import type { UdpOffer } from '#messages';

/** Milliseconds that never go back. */
export type Clock = () => number;

export interface Pipe {
  /** May be called before the pipe is open. */
  send(frame: Uint8Array): void;
  close(): void;
}

export interface StreamListener {
  /** Bytes of frames, cut anywhere. */
  received(chunk: Uint8Array): void;
  closed(cause?: Error): void;
}

export interface DatagramListener {
  /** The plaintext of a datagram that is authentic and new. */
  received(plaintext: Uint8Array, sequence: number): void;
  keysSpent(): void;
}

export interface Stream extends Pipe {
  openDatagrams?(offer: UdpOffer, listener: DatagramListener): Pipe;
}

export interface Network {
  readonly transport: 'websocket' | 'tcp';
  /** For messages to people. */
  readonly address: string;
  /** Never calls the listener before it returns. */
  openStream(listener: StreamListener): Stream;
}
