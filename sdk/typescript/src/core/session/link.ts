import type { UdpOffer } from '#messages';
import type { Address } from '../../ticket.js';
import { ByteReader, MalformedError } from '../../wire/bytes.js';
import { decode, FrameSplitter, MOVE_BATCH_ID, readFrame } from '../../wire/frames.js';
import type { Frame, Message } from '../../wire/frames.js';
import { unpackMoveBatch, type MoveBatch } from '../../wire/move-batch.js';
import type { Clock, Network, Stream } from '../network.js';
import { Rate } from '../rate.js';
import { UdpPath } from './udp-path.js';

export interface LinkListener {
  message(message: Message): void;
  snapshot(batch: MoveBatch): void;
  broken(cause?: Error): void;
}

/** One connection: a stream, and UDP beside it while that works. Silent once closed. */
export class Link {
  heardAtMs: number;
  readonly bytesIn = new Rate();
  readonly bytesOut = new Rate();
  readonly #stream: Stream;
  #udp: UdpPath | undefined;
  #closed = false;

  constructor(
    network: Network,
    readonly address: Address,
    private readonly clock: Clock,
    private readonly listener: LinkListener,
  ) {
    this.heardAtMs = clock();
    const splitter = new FrameSplitter();
    this.#stream = network.openStream(address, {
      received: (chunk) => this.#receive(chunk.length, () => splitter.split(chunk)),
      closed: (cause) => this.#break(cause),
    });
  }

  /** Defined while moves and snapshots go by UDP. */
  get udp(): UdpPath | undefined {
    return this.#udp?.ready ? this.#udp : undefined;
  }

  acceptUdp(offer: UdpOffer): void {
    const pipe = this.#stream.openDatagrams?.(offer, {
      received: (plaintext, sequence) => {
        this.#udp?.heard(sequence, this.clock());
        this.#receive(plaintext.length, () => [readFrame(new ByteReader(plaintext))]);
      },
      keysSpent: () => this.#break(new Error('the UDP keys are spent')),
    });
    this.#udp = pipe && new UdpPath(pipe, this.clock());
  }

  send(frame: Uint8Array): void {
    this.bytesOut.add(frame.length);
    this.#stream.send(frame);
  }

  sendByFastestPath(frame: Uint8Array): void {
    this.bytesOut.add(frame.length);
    (this.udp?.pipe ?? this.#stream).send(frame);
  }

  advance(nowMs: number): void {
    this.bytesIn.advance(nowMs);
    this.bytesOut.advance(nowMs);
    this.#udp?.advance(nowMs);
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#stream.close();
    this.#udp?.pipe.close();
    this.#udp = undefined;
  }

  #receive(byteCount: number, frames: () => Iterable<Frame>): void {
    this.heardAtMs = this.clock();
    this.bytesIn.add(byteCount);
    try {
      for (const frame of frames()) if (!this.#closed) this.#dispatch(frame);
    } catch (error) {
      if (!(error instanceof MalformedError)) throw error;
      this.#break(error);
    }
  }

  #dispatch(frame: Frame): void {
    if (frame.id === MOVE_BATCH_ID) {
      this.listener.snapshot(unpackMoveBatch(frame.body));
      return;
    }
    const message = decode(frame);
    if (message.case === 'udpChallenge') this.#udp?.hello(message.value.cookie, this.clock());
    else if (message.case === 'udpReady' && this.#udp) this.#udp.ready = true;
    else this.listener.message(message);
  }

  #break(cause?: Error): void {
    if (this.#closed) return;
    this.close();
    this.listener.broken(cause);
  }
}
