import { Disconnect_Reason as Reason, type Disconnect, type Entered } from '#messages';
import type { ChunkCache } from '../chunks/chunk-cache.js';
import { ThrongError } from '../error.js';
import { MalformedError } from '../wire/bytes.js';
import { encode, type Message } from '../wire/frames.js';
import { ZoneClock } from './clocks.js';
import { Link } from './link.js';
import type { Clock, Network } from './network.js';
import { World, type WorldListener } from './world.js';

const VERSIONS = { minVersion: 1, maxVersion: 1 };
const ENTER_TIMEOUT_MS = 20_000;
const LEAVE_TIMEOUT_MS = 2000;
const EAGER_PING_MS = 1000;
/** Datagrams show that the link is alive, so pings then serve only the clock. */
const HEARTBEATS_BESIDE_UDP = 6;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

export interface SessionListener extends WorldListener {
  entered(world: World): void;
  interrupted(): void;
  resumed(): void;
  /** Without an error if the player left. */
  closed(error?: ThrongError): void;
}

export interface Environment {
  readonly network: Network;
  readonly clock: Clock;
  readonly chunkCache: ChunkCache;
  /** From 0 up to 1. It spreads out the retries of clients that were dropped together. */
  readonly random: () => number;
}

type Phase = 'entering' | 'playing' | 'resuming' | 'leaving' | 'closed';

/** A game from `EnterGame` to its end, over as many connections as it takes. */
export class Session {
  phase: Phase = 'entering';
  link: Link | undefined;
  readonly zoneClock = new ZoneClock();

  #game: { readonly world: World; entered: Entered } | undefined;
  /** When entering, resuming or leaving is given up. */
  #deadlineMs: number;
  #dialAtMs = -Infinity;
  #retryMs = FIRST_RETRY_MS;
  #pingAtMs = -Infinity;

  constructor(
    private readonly ticket: { enterToken: string; characterId: number },
    private readonly environment: Environment,
    private readonly listener: SessionListener,
  ) {
    this.#deadlineMs = environment.clock() + ENTER_TIMEOUT_MS;
  }

  /** Does whatever is due. Call it at least once a tick. */
  advance(): void {
    if (this.phase === 'closed') return;
    const nowMs = this.environment.clock();
    this.#game?.world.advance(nowMs);
    this.link?.advance(nowMs);

    const timeoutMs = this.#game?.entered.linkTimeoutMs ?? Infinity;
    if (nowMs >= this.#deadlineMs) {
      this.#giveUp();
    } else if (!this.link) {
      if (nowMs >= this.#dialAtMs) this.#dial();
    } else if (nowMs - this.link.heardAtMs >= timeoutMs) {
      this.#onBroken();
    } else if (this.phase === 'playing' && this.#game) {
      const { heartbeatMs } = this.#game.entered;
      const settledMs = heartbeatMs * (this.link.udp ? HEARTBEATS_BESIDE_UDP : 1);
      const pingMs = this.zoneClock.settled ? settledMs : Math.min(heartbeatMs, EAGER_PING_MS);
      if (nowMs - this.#pingAtMs >= pingMs) {
        this.#pingAtMs = nowMs;
        this.link.send(encode({ case: 'ping', value: { clientTimeMs: nowMs } }));
      }
      const move = this.#game.world.takeMove(nowMs);
      if (move) this.link.sendByFastestPath(move);
      for (const request of this.#game.world.takeRequests(nowMs)) this.link.send(request);
    }
  }

  leave(): void {
    if (this.phase === 'playing') {
      this.phase = 'leaving';
      this.#deadlineMs = this.environment.clock() + LEAVE_TIMEOUT_MS;
      // On the stream, where it cannot be lost or overtaken.
      const input = this.#game?.world.takeLastInput(this.environment.clock()) ?? [];
      for (const frame of input) this.link?.send(frame);
      this.link?.send(encode({ case: 'leave', value: {} }));
    } else if (this.phase !== 'leaving') {
      this.#close();
    }
  }

  #dial(): void {
    const { network, clock } = this.environment;
    this.link = new Link(network, clock, {
      message: (message) => this.#onMessage(message),
      snapshot: (batch) => {
        this.#game?.world.apply(batch, clock());
        // A hidden browser tab may get one timer a minute, but its sockets still deliver.
        this.advance();
      },
      broken: (cause) => this.#onBroken(cause),
    });
    if (this.#game) {
      const { resumeToken } = this.#game.entered;
      this.link.send(encode({ case: 'resume', value: { ...VERSIONS, resumeToken } }));
    } else {
      const { enterToken, characterId } = this.ticket;
      const value = { ...VERSIONS, enterToken, characterId: BigInt(characterId) };
      this.link.send(encode({ case: 'enterGame', value }));
    }
  }

  #onMessage(message: Message): void {
    if (message.case === 'entered') this.#onEntered(message.value);
    if (message.case === 'disconnect') this.#onDisconnect(message.value);
    if (message.case === 'pong') this.zoneClock.sample(message.value, this.environment.clock());
    this.#game?.world.receive(message);
  }

  #onEntered(entered: Entered): void {
    const nowMs = this.environment.clock();
    const resumed = this.#game?.world;
    const world = resumed ?? new World(entered, this.environment.chunkCache, this.listener, nowMs);
    this.#game = { world, entered };
    this.phase = 'playing';
    this.#deadlineMs = Infinity;
    this.#retryMs = FIRST_RETRY_MS;
    this.#pingAtMs = -Infinity;
    this.zoneClock.start(entered.zoneTimeMs, nowMs);
    if (entered.udp) this.link?.acceptUdp(entered.udp);

    if (resumed) {
      resumed.resume(entered);
      this.listener.resumed();
    } else {
      this.listener.entered(world);
    }
  }

  #onDisconnect({ reason, message, retryAfterMs }: Disconnect): void {
    const dropped = reason === Reason.TIMED_OUT || reason === Reason.KEYS_SPENT;
    const busy = reason === Reason.BUSY || reason === Reason.TOO_MANY_CONNECTIONS;
    const timeLeftMs = this.#deadlineMs - this.environment.clock();
    if (this.phase === 'leaving') {
      this.#close();
    } else if ((dropped && this.#game) || (busy && 1.5 * retryAfterMs < timeLeftMs)) {
      this.#retry(retryAfterMs);
    } else {
      const code = (Reason as Partial<Record<number, string>>)[reason] ?? 'DISCONNECTED';
      this.#close(new ThrongError(code, message, { retryAfterMs }));
    }
  }

  #onBroken(cause?: Error): void {
    if (cause instanceof MalformedError) {
      const message = `The server broke the protocol: ${cause.message}.`;
      this.#close(new ThrongError('BAD_RESPONSE', message, { cause }));
    } else if (this.phase === 'playing' || this.phase === 'resuming') {
      this.#retry(0);
    } else {
      this.#giveUp(cause);
    }
  }

  #retry(notBeforeMs: number): void {
    const nowMs = this.environment.clock();
    this.link?.close();
    this.link = undefined;
    if (this.phase === 'playing' && this.#game) {
      this.phase = 'resuming';
      this.#deadlineMs = nowMs + this.#game.entered.resumeWindowMs;
      this.#dialAtMs = nowMs + notBeforeMs;
      // Not at the next timer, which in a hidden browser tab may come after the window has passed.
      if (notBeforeMs === 0) this.#dial();
      this.listener.interrupted();
    } else {
      const waitMs = Math.max(notBeforeMs, this.#retryMs);
      this.#dialAtMs = nowMs + waitMs * (1 + this.environment.random() / 2);
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    }
  }

  #giveUp(cause?: Error): void {
    const { address } = this.environment.network;
    if (this.phase === 'leaving') {
      this.#close();
    } else if (this.phase === 'resuming') {
      this.#close(new ThrongError('LINK_LOST', `The connection to ${address} was lost.`));
    } else {
      const message = `Could not enter the game at ${address}: ${cause?.message ?? 'no answer'}.`;
      this.#close(new ThrongError('UNREACHABLE', message, { cause }));
    }
  }

  #close(error?: ThrongError): void {
    if (this.phase === 'closed') return;
    this.phase = 'closed';
    this.link?.close();
    this.link = undefined;
    this.#game?.world.avatar.journey?.end('cancelled');
    this.#game?.world.player.actions.close();
    this.listener.closed(error);
  }
}
