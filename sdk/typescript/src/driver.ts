// Runs the core on the real clock, and shows it as a GameClient.
import type { ChunkCache } from './chunks/chunk-cache.js';
import type { Network } from './core/network.js';
import { Session } from './core/session.js';
import type { World } from './core/world.js';
import type { ThrongError } from './error.js';
import { Events } from './events.js';
import type { GameClient, GameEvents } from './game-client.js';
import type { Ticket } from './ticket.js';

/** A third of a tick, so that no step waits long for the timer. */
const TIMER_MS = 11;

const clock = () => performance.now();

export function enter(
  ticket: Ticket,
  network: Network,
  chunkCache: ChunkCache,
): Promise<GameClient> {
  return new Promise((resolve, reject) => {
    const events = new Events<GameEvents>(['notice', 'message', 'gained']);
    let onClosed: (error?: ThrongError) => void = reject;

    const session: Session = new Session(
      ticket,
      { network, clock, chunkCache, random: Math.random },
      {
        entered(world) {
          const closed = new Promise<ThrongError | undefined>((settle) => (onClosed = settle));
          resolve(present({ session, world, network, events, closed }));
        },
        spawned: (entity) => events.emit('spawn', entity),
        described: (entity) => events.emit('describe', entity),
        despawned: (entity) => events.emit('despawn', entity),
        chunkAdded: (chunk) => events.emit('chunkAdded', chunk),
        chunkRemoved: (chunk) => events.emit('chunkRemoved', chunk),
        objectChanged: (object) => events.emit('objectChanged', object),
        objectRemoved: (object) => events.emit('objectRemoved', object),
        corrected: (pose) => events.emit('correct', pose),
        paced: (pace) => events.emit('pace', pace),
        told: (name, payload) => events.emit(name, payload as GameEvents[typeof name]),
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
  const map = world.atlas;
  const { player } = world;
  const { self, journal, goods } = player;
  /** Messages may arrive before the caller of connect() has had a chance to listen. */
  const missed: { [Name in keyof GameEvents]?: () => GameEvents[Name][] } = {
    spawn: () => [...entities.values()],
    describe: () => [...entities.values()].filter((entity) => entity.name !== undefined),
    chunkAdded: () => [...map.chunks],
    objectChanged: () => [...map.objects.values()],
    pace: () => (world.pace ? [world.pace] : []),
    status: () => (self.status ? [self] : []),
    sheet: () => (journal.sheet ? [journal.sheet] : []),
    growth: () => (journal.growth ? [journal.growth] : []),
    quest: () => [...journal.quests.values()],
    dialogue: () => (journal.dialogue ? [journal.dialogue] : []),
    properties: () => [journal.properties],
    economy: () => (goods.economy ? [goods.economy] : []),
    inventory: () => (goods.inventory ? [goods.inventory] : []),
    drop: () => [...goods.drops.values()],
    trade: () => (goods.trade ? [goods.trade] : []),
    mail: () => (goods.unreadLetters ? [{ unread: goods.unreadLetters, arrived: false }] : []),
  };
  return {
    self,
    entities,
    map,
    rules: world.rules,
    closed,
    quests: journal.quests,
    usables: journal.usables,
    goods,

    get sheet() {
      return journal.sheet;
    },
    get growth() {
      return journal.growth;
    },
    get dialogue() {
      return journal.dialogue;
    },
    get using() {
      return journal.using;
    },
    get properties() {
      return journal.properties;
    },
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
        chunksDownloaded: map.stream.downloaded,
        chunksFromCache: map.stream.fromCache,
      };
    },

    steer: (steering) => world.avatar.steer(steering),
    moveTo(goal, { run = false } = {}) {
      const outcome = world.avatar.moveTo(goal, run);
      if (session.phase === 'closed') world.avatar.journey?.end('cancelled');
      return outcome;
    },
    jump: () => world.avatar.jump(),
    report: (pose) => world.avatar.report(pose),
    use: (ability, at) => player.use(ability, at, world.viewTick(clock())),
    cancel: () => player.cancel(),
    respawn: () => player.respawn(),
    interact: (other) => player.interact(other),
    choose: (choice) => player.choose(choice),
    abandon: (quest) => player.abandon(quest),
    send: (id, fields = {}) => player.send(id, fields),
    watch: (...watched) => player.watch(watched),
    readyAtMs: (ability) => journal.readyAtMs(ability),
    relationTo: (entity) => player.relationTo(entity),
    update() {
      session.advance();
      world.play(clock());
    },
    on(name, listener) {
      const off = events.on(name, listener);
      for (const payload of missed[name]?.() ?? []) listener(payload);
      return off;
    },
    async leave() {
      session.leave();
      await closed;
    },
  };
}
