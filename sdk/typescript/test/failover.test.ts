import { expect, test } from 'vitest';
import { ThrongError } from '../src/error.js';
import { ENTERED } from './support/rig.js';
import { seeded } from './support/random.js';
import { B, C, Roamer } from './support/roamer.js';

const OUTAGE = new ThrongError('UNAVAILABLE', 'No node.');
const LOGGED_OUT = new ThrongError('NOT_LOGGED_IN', 'Log in first.');

/** The first node is dead, and its machine refuses connections. */
const refuse = (rig: Roamer) => () =>
  rig.stream.address.host === 'fake' && rig.stream.listener.closed();

test('when its node dies, the game comes back in a new session on another', async () => {
  const rig = Roamer.playing();
  const verdict = rig.world.player.respawn();
  await rig.wait(8000, refuse(rig));
  expect(rig.renewedAtMs.length).toBeGreaterThanOrEqual(7);
  expect(rig.renewedAtMs.length).toBeLessThanOrEqual(9);

  rig.api = B;
  await rig.wait(1000, refuse(rig));
  expect(rig.open).toMatchObject([{ address: B }]);
  expect(rig.stream.take('enterGame')).toMatchObject([
    { enterToken: `renewed ${rig.renewedAtMs.length}`, resumeToken: 'first' },
  ]);
  rig.enter({ entityId: 5 });
  expect([rig.world.player.self.id, (await verdict).code]).toEqual([5, 'CLOSED']);
  expect(rig.states).toEqual(['resuming', 'playing']);
});

test('a node that still has the session resumes it, ticket or not', async () => {
  const rig = Roamer.playing();
  const { world } = rig;
  void world.player.respawn();
  rig.api = B;
  await rig.wait(100, refuse(rig));
  rig.resume();
  rig.run(50);
  expect([rig.world === world, rig.stream.take('action').length]).toEqual([true, 1]);
});

test('a drop that resumes at the first try asks for no ticket', async () => {
  const rig = Roamer.playing();
  rig.stream.listener.closed();
  await rig.wait(2000);
  rig.resume();
  await rig.wait(2000);
  expect(rig.renewedAtMs).toEqual([]);
});

test('in silence the stream is kept until a ticket names another node', async () => {
  const rig = Roamer.playing();
  await rig.wait(2990);
  expect([rig.renewedAtMs, rig.states]).toEqual([[], []]);
  await rig.wait(4000);
  expect([rig.renewedAtMs.length, rig.dials, rig.states]).toEqual([5, 1, ['resuming']]);
  rig.api = B;
  await rig.wait(1000);
  expect(rig.open).toMatchObject([{ address: B }]);
});

test('a node that speaks again is stayed with, whatever ticket is on its way', async () => {
  const rig = Roamer.playing();
  rig.api = B;
  rig.run(3100);
  rig.receive('pong', {});
  await rig.wait(2000);
  expect([rig.renewedAtMs.length, rig.dials, rig.states]).toEqual([1, 1, ['resuming', 'playing']]);
});

test('a program that stalls does not take that for silence', () => {
  const rig = Roamer.playing();
  rig.nowMs += 5000;
  rig.run(10);
  rig.receive('pong', {});
  rig.run(100);
  expect([rig.renewedAtMs, rig.states]).toEqual([[], []]);
});

test.each([
  'ZONE_LOST',
  'SHUTTING_DOWN',
  'SERVER_FAULT',
  'STILL_IN_WORLD',
  'REALM_FULL',
  'BAD_TOKEN',
] as const)('after %s it enters with a new ticket, no sooner than it was told', async (reason) => {
  const rig = Roamer.playing();
  rig.disconnect(reason, { retryAfterMs: 2000 });
  await rig.wait(2000);
  expect([rig.renewedAtMs, rig.open]).toEqual([[], []]);
  await rig.wait(1000);
  expect(rig.stream.take('enterGame')).toMatchObject([{ enterToken: 'renewed 1' }]);
});

test.each(['LOGGED_IN_ELSEWHERE', 'LOGGED_OUT', 'CHARACTER_DELETED', 'UPDATE_REQUIRED'] as const)(
  'after %s it does not come back',
  async (reason) => {
    const rig = Roamer.playing();
    rig.disconnect(reason);
    await rig.wait(5000);
    expect([rig.error?.code, rig.renewedAtMs, rig.dials]).toEqual([reason, [], 1]);
  },
);

test('a first entry gets past a node that is going, and tells its caller of all else', async () => {
  const rig = new Roamer();
  rig.api = B;
  rig.disconnect('SHUTTING_DOWN');
  await rig.wait(100);
  expect(rig.open).toMatchObject([{ address: B }]);
  rig.disconnect('STILL_IN_WORLD', { retryAfterMs: 3000 });
  expect(rig.error).toMatchObject({ code: 'STILL_IN_WORLD', retryAfterMs: 3000 });
});

test('it gives up a minute after it last played, and says what stood in the way', async () => {
  const rig = Roamer.playing();
  rig.api = OUTAGE;
  await rig.wait(59_000);
  expect(rig.session.state).toBe('resuming');
  await rig.wait(5000);
  expect(rig.error).toMatchObject({ code: 'LINK_LOST', cause: OUTAGE });
  expect(rig.open).toEqual([]);
});

test('an api that hangs is asked again, and one that says to wait is obeyed', async () => {
  const rig = Roamer.playing();
  rig.api = undefined;
  rig.disconnect('ZONE_LOST');
  rig.api = new ThrongError('QUEUED', 'Wait.', { retryAfterMs: 4000 });
  await rig.wait(16_000);
  expect(rig.renewedAtMs).toEqual([0, 10_000, 15_000]);
});

test('a login that is over ends the game, but only once there is no session to resume', async () => {
  const rig = Roamer.playing();
  rig.api = LOGGED_OUT;
  await rig.wait(5000, refuse(rig));
  expect([rig.renewedAtMs.length, rig.error]).toEqual([1, undefined]);
  rig.run(3000);
  rig.disconnect('BAD_TOKEN');
  expect(rig.error).toBe(LOGGED_OUT);
});

test('a new ticket does not drop TLS, and none is used after a leave', async () => {
  const [secure, gone] = [Roamer.playing({ tls: true }), Roamer.playing()];
  for (const rig of [secure, gone]) rig.disconnect('ZONE_LOST');
  gone.session.leave();
  await Promise.all([secure.wait(100), gone.wait(100)]);
  expect([secure.open, gone.open]).toMatchObject([[{ address: { tls: true } }], []]);
});

test('whatever happens in whatever order, it plays again once the cluster is well', async () => {
  for (let seed = 1; seed <= 200; seed++) {
    const random = seeded(seed);
    const pick = (options) => options[Math.floor(random() * options.length)];
    const rig = Roamer.playing();
    const verdicts = [];
    const node = () => pick([B, C, { host: 'fake', port: 7777 }]);
    const mishaps = [
      (stream) => stream.listener.closed(),
      (stream) => stream.receive('standby', { address: node() }),
      (stream) => rig.disconnect('MOVED', { address: pick([node(), undefined]) }, stream),
      (stream) => rig.disconnect('TRAVELLING', { address: node(), enterToken: 'on' }, stream),
      (stream) => rig.disconnect(pick(['ZONE_LOST', 'BAD_TOKEN', 'BUSY', 'TIMED_OUT']), {}, stream),
      (stream) => answer(stream, random() < 0.5),
      () => (rig.api = pick([node(), OUTAGE, undefined])),
      () => verdicts.push(rig.world.player.respawn()),
      () => rig.wait(pick([10, 500, 3500])),
    ];
    const answer = (stream, hasSession: boolean) => {
      const [resume, enter] = [stream.take('resume')[0], stream.take('enterGame')[0]];
      if (!resume && !enter) return;
      const resumed = Boolean(resume ?? (hasSession && enter.resumeToken));
      const resumeToken = resumed ? (resume ?? enter).resumeToken : `session ${rig.dials}`;
      stream.receive('entered', { ...ENTERED, resumed, resumeToken });
    };
    const well = () => rig.session.phase === 'playing' && rig.open.length === 1;
    for (let count = 0; count < 12; count++) {
      await pick(mishaps)(pick(rig.open) ?? rig.stream);
      expect(rig.open.length, `seed ${seed}`).toBeLessThanOrEqual(2);
    }

    rig.api = B;
    for (let waitedMs = 0; waitedMs < 12_000 && !well(); waitedMs += 100) {
      for (const stream of rig.open) answer(stream, true);
      rig.open[0]?.receive('pong');
      await rig.wait(100);
    }
    expect(well(), `seed ${seed}`).toBe(true);
    rig.session.leave();
    rig.disconnect('LEFT', {}, rig.open[0]);
    expect(rig.open, `seed ${seed}`).toEqual([]);
    await Promise.all(verdicts);
  }
});
