import type { Address, Ticket } from '../../ticket.js';
import { encode, type Message } from '../../wire/frames.js';
import type { Environment } from '../network.js';
import { follow, sameNode } from './address.js';
import { Link, type LinkListener } from './link.js';

const VERSIONS = { minVersion: 1, maxVersion: 1 };
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** A node gives up a move long before this. */
const STANDBY_MS = 120_000;

/** Where the game is, the tokens that lead into it, and the streams that are open to it. */
export class Dialler {
  address: Address;
  link: Link | undefined;
  /** Not yet known to be spent. While there is one, a stream starts with `EnterGame`. */
  enterToken: string | undefined;
  resumeToken: string | undefined;
  /** Whether the node at `address` may still have the session. */
  resumable = false;

  /** A second stream, to where the zone is about to move. */
  #standby: Link | undefined;
  #dialAtMs = -Infinity;
  /** Zero while the next dial need not wait. */
  #retryMs = 0;

  /** @param listener hears only `link`, which a standby becomes when it is answered */
  constructor(
    private readonly ticket: Ticket,
    private readonly environment: Environment,
    private readonly listener: LinkListener,
  ) {
    this.address = follow(ticket, ticket);
    this.enterToken = ticket.enterToken;
  }

  get canDial(): boolean {
    return this.enterToken !== undefined || this.resumable;
  }

  get standbyAddress(): Address | undefined {
    return this.#standby?.address;
  }

  advance(nowMs: number): void {
    this.link?.advance(nowMs);
    if (this.#standby && nowMs - this.#standby.heardAtMs >= STANDBY_MS) this.#dropStandby();
    if (nowMs >= this.#dialAtMs) this.#dial();
  }

  entered(resumeToken: string): void {
    // One that was opened with another token is for a session that is over.
    if (resumeToken !== this.resumeToken) this.#dropStandby();
    this.resumeToken = resumeToken;
    this.enterToken = undefined;
    this.resumable = true;
    this.#retryMs = 0;
  }

  /** Hangs up and dials again: at once the first time, and then ever more slowly. */
  redial(notBeforeMs = 0): void {
    const { clock, random } = this.environment;
    this.#hangUp();
    const waitMs = Math.max(notBeforeMs, this.#retryMs);
    this.#dialAtMs = clock() + waitMs * (1 + random() / 2);
    this.#retryMs = Math.min(Math.max(2 * this.#retryMs, FIRST_RETRY_MS), LONGEST_RETRY_MS);
    // Not at the next timer, which in a hidden browser tab may be a minute away.
    if (waitMs === 0) this.#dial();
  }

  standBy(address: Address): void {
    if (this.#standby && sameNode(this.#standby.address, address)) return;
    this.#dropStandby();
    this.#standby = this.#open(address, undefined);
  }

  /** The session is now there. */
  move(address: Address): void {
    const standby = this.#standby;
    this.resumable = this.resumeToken !== undefined;
    if (standby && sameNode(standby.address, address)) {
      this.#promote(standby);
    } else {
      this.#dropStandby();
      this.address = address;
      if (this.resumable) this.enterToken = undefined;
      this.redial();
    }
  }

  /** The session is over, and the next is there. */
  travel(address: Address, enterToken: string): void {
    this.#dropStandby();
    this.address = address;
    this.enterToken = enterToken;
    this.resumeToken = undefined;
    this.resumable = false;
    this.redial();
  }

  /** The node would take neither token, so only a new ticket helps. */
  turnedAway(): void {
    this.#hangUp();
    this.enterToken = undefined;
    this.resumable = false;
  }

  /** A stream that is open to the same node may yet be answered, so the ticket then waits. */
  take(ticket: Ticket): void {
    const address = follow(this.address, ticket);
    this.enterToken = ticket.enterToken;
    if (this.link && sameNode(this.address, address)) return;
    if (!sameNode(this.address, address)) this.#dropStandby();
    this.#hangUp();
    this.address = address;
    this.#dial();
  }

  close(): void {
    this.turnedAway();
    this.#dropStandby();
  }

  #dial(): void {
    if (!this.link && this.canDial) this.link = this.#open(this.address, this.enterToken);
  }

  #open(address: Address, enterToken: string | undefined): Link {
    const { network, clock } = this.environment;
    const link: Link = new Link(network, address, clock, {
      message: (message) => {
        if (link === this.#standby) this.#onStandbyMessage(link, message);
        if (link === this.link) this.listener.message(message);
      },
      snapshot: (batch) => {
        if (link === this.link) this.listener.snapshot(batch);
      },
      broken: (cause) => {
        if (link === this.link) this.listener.broken(cause);
        else this.#dropStandby();
      },
    });
    const { characterId, clientVersion } = this.ticket;
    const resume = { ...VERSIONS, resumeToken: this.resumeToken };
    const enter = { ...resume, enterToken, characterId: BigInt(characterId), clientVersion };
    link.send(
      enterToken === undefined
        ? encode({ case: 'resume', value: resume })
        : encode({ case: 'enterGame', value: enter }),
    );
    return link;
  }

  #onStandbyMessage(standby: Link, message: Message): void {
    if (message.case === 'entered') this.#promote(standby);
    if (message.case === 'disconnect') this.#dropStandby();
  }

  #promote(standby: Link): void {
    this.#hangUp();
    this.#standby = undefined;
    this.link = standby;
    this.address = standby.address;
    this.enterToken = undefined;
    standby.heardAtMs = this.environment.clock(); // Until now its silence meant nothing.
  }

  #hangUp(): void {
    this.link?.close();
    this.link = undefined;
  }

  #dropStandby(): void {
    this.#standby?.close();
    this.#standby = undefined;
  }
}
