// Runs the core on the real clock, and shows it as a GameClient.
import type { Network } from './core/network.js';
import { Session } from './core/session.js';
import type { World } from './core/world.js';
import type { Entity } from './entity.js';
import type { ThrongError } from './error.js';
import { Events } from './events.js';
import type { GameClient, GameEvents } from './game-client.js';
import type { Ticket } from './ticket.js';

/** A third of a tick, so that no step waits long for the timer. */
const TIMER_MS = 11;

const clock = () => performance.now();

export function enter(ticket: Ticket, network: Network): Promise<GameClient> {
  return new Promise((resolve, reject) => {
    const events = new Events<GameEvents>();
    let onClosed: (error?: ThrongError) => void = reject;

    const session: Session = new Session(
      ticket,
      { network, clock, random: Math.random },
      {
        entered(world) {
          const closed = new Promise<ThrongError | undefined>((settle) => (onClosed = settle));
          resolve(present({ session, world, network, events, closed }));
        },
        spawned: (entity) => events.emit('spawn', entity),
        described: (entity) => events.emit('describe', entity),
        despawned: (entity) => events.emit('despawn', entity),
        corrected: (pose) => events.emit('correct', pose),
        interrupted: () => events.emit('state', 'resuming'),
        resumed: () => events.emit('state', 'playing'),
        closed(error) {
          clearInterval(timer);
          events.emit('state', 'closed');
          onClosed(error);
        },
      },
    );
    session.advance();
    const timer = setInterval(() => session.advance(), TIMER_MS);
  });
}

function present(parts: {
  session: Session;
  world: World;
  network: Network;
  events: Events<GameEvents>;
  closed: GameClient['closed'];
}): GameClient {
  const { session, world, network, events, closed } = parts;
  const { entities } = world.crowd;
  return {
    self: world.avatar,
    entities,
    rules: world.rules,
    closed,

    get state() {
      return session.phase === 'closed' || session.phase === 'resuming' ? session.phase : 'playing';
    },
    get zoneTimeMs() {
      return session.zoneClock.timeMs(clock());
    },
    get stats() {
      const { link } = session;
      return {
        transport: link?.udp ? ('udp' as const) : network.transport,
        roundTripMs: session.zoneClock.roundTripMs,
        jitterMs: world.arrivals.jitterMs,
        loss: link?.udp?.loss ?? 0,
        bytesInPerSecond: link?.bytesIn.perSecond ?? 0,
        bytesOutPerSecond: link?.bytesOut.perSecond ?? 0,
        updatesPerSecond: world.updates.perSecond,
        corrections: world.corrections,
      };
    },

    steer: (steering) => world.avatar.steer(steering),
    jump: () => world.avatar.jump(),
    report: (pose) => world.avatar.report(pose),
    update() {
      session.advance();
      world.play(clock());
    },
    on(name, listener) {
      const off = events.on(name, listener);
      // Snapshots may arrive before the caller of connect() has had a chance to listen.
      for (const entity of name === 'spawn' || name === 'describe' ? entities.values() : []) {
        if (name === 'spawn' || entity.name !== undefined) {
          (listener as (entity: Entity) => void)(entity);
        }
      }
      return off;
    },
    async leave() {
      session.leave();
      await closed;
    },
  };
}
