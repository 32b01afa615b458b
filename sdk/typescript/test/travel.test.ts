import { describe, expect, test } from 'vitest';
import { TravelRefused_Reason as Refused } from '#travel';
import { encode } from '../src/wire/frames.js';
import { enter } from './support/player.js';
import { AT_ORIGIN, ENTERED, snapshotFrame } from './support/rig.js';
import { B, C, Roamer } from './support/roamer.js';

const CRYPT = { entityId: 9, map: { ...ENTERED.map, name: 'crypt' }, resumeToken: 'second' };
const page = (number: number, kind: string, value = {}) => ({
  page: { number, frame: encode({ case: kind, value }) },
});

describe('travel', () => {
  test('starts everything afresh at the far node, and fails what was unanswered', async () => {
    const rig = Roamer.playing({ clientVersion: '1.4.0' });
    rig.snapshot(3000, { movers: [{ id: 2, x: 0 }], ...page(0, 'departing', { map: 'crypt' }) });
    const { world: before, stream, udp } = rig;
    before.avatar.steer({ x: 1, z: 0 });
    const unanswered = [before.player.respawn(), before.player.traveller.layers()];
    rig.run(200);

    rig.disconnect('TRAVELLING', { address: B, enterToken: 'onward' });
    expect([stream.closed, udp.closed, rig.stream.address]).toMatchObject([true, true, B]);
    expect(rig.stream.take('enterGame')).toMatchObject([
      { enterToken: 'onward', resumeToken: '', characterId: 7n, clientVersion: '1.4.0' },
    ]);
    expect(await Promise.all([...unanswered, before.player.cancel()])).toMatchObject([
      { code: 'CLOSED' },
      undefined,
      { code: 'CLOSED' },
    ]);

    rig.enter({ ...CRYPT, zone: { instance: 12n }, diverted: 'The door is shut.' });
    rig.snapshot(3, { movers: [{ id: 2, x: 0 }] });
    void rig.world.player.respawn();
    rig.run(100);
    expect(rig.world.arrival).toEqual({
      map: 'crypt',
      instance: '12',
      diverted: 'The door is shut.',
    });
    expect(rig.stream.take('action')).toMatchObject([{ number: 1 }]);
    expect(rig.stream.take('move')[0]).toMatchObject({ newestTick: 3, nextPage: 0, steps: [] });
    expect(rig.events).toEqual(['spawned', 'despawned', 'spawned']);
    expect(rig.states).toEqual(['travelling', 'playing']);
    expect(rig.told).toEqual([['departing', { map: 'crypt' }]]);
  });

  test('is announced even if the word of it was overtaken, and again after a refusal', () => {
    const rig = Roamer.playing();
    rig.snapshot(3, page(0, 'departing', { map: 'crypt' }));
    rig.snapshot(6, page(1, 'travelRefused', { reason: Refused.FULL, message: 'No room.' }));
    rig.snapshot(9, page(2, 'travelRefused', { reason: 99 }));
    expect(rig.states).toEqual([]);
    rig.disconnect('TRAVELLING', { enterToken: 'onward' });
    expect(rig.told).toEqual([
      ['departing', { map: 'crypt' }],
      ['travelRefused', { code: 'FULL', message: 'No room.' }],
      ['travelRefused', { code: 'REFUSED', message: '' }],
      ['departing', { map: undefined }],
    ]);
  });

  test('a first ticket for the wrong zone is sent on unseen, but not round and round', () => {
    const rig = new Roamer();
    rig.disconnect('TRAVELLING', { address: B, enterToken: 'onward' });
    rig.enter();
    expect([rig.stream.address.host, rig.session.phase, rig.states]).toEqual(['b', 'playing', []]);

    const looped = new Roamer();
    looped.run(20_000, () => looped.disconnect('TRAVELLING', { enterToken: 'again' }));
    expect(looped.error?.code).toBe('UNREACHABLE');
    expect(looped.dials).toBeLessThan(15);
  });

  test('a far node that is slow is waited for, and one that is dead is given up', async () => {
    const rig = Roamer.playing();
    rig.api = C;
    rig.disconnect('TRAVELLING', { address: B, enterToken: 'onward' });
    await rig.wait(7900);
    expect([rig.renewedAtMs, rig.states]).toEqual([[], ['travelling']]);
    await rig.wait(200);
    expect(rig.open).toMatchObject([{ address: C }]);
    expect(rig.stream.take('enterGame')).toMatchObject([
      { enterToken: 'renewed 1', resumeToken: '' },
    ]);
  });

  test('with a ticket that cannot renew, the far node is tried until the time is up', () => {
    const rig = Roamer.playing({ renew: undefined });
    rig.disconnect('TRAVELLING', { address: B, enterToken: 'onward' });
    rig.run(19_000, () => rig.stream.listener.closed());
    expect(rig.stream.take('enterGame')).toMatchObject([{ enterToken: 'onward' }]);
    rig.run(1000);
    expect(rig.error).toMatchObject({
      code: 'LINK_LOST',
      message: expect.stringMatching('b:7002'),
    });
  });

  test.each([
    [{ port: 2 }, { host: '10.0.0.1', port: 2, tlsName: 'a.example' }],
    [
      { port: 2, tls: true, tlsName: 'b.example' },
      { host: '10.0.0.1', tlsName: 'b.example' },
    ],
    [
      { host: 'b', port: 2, tls: false },
      { host: 'b', tlsName: undefined },
    ],
  ])('from a node with TLS, %j leads to %j with TLS', (address, expected) => {
    const rig = Roamer.playing({ host: '10.0.0.1', tls: true, tlsName: 'a.example' });
    rig.disconnect('TRAVELLING', { address, enterToken: 'onward' });
    expect(rig.stream.address).toMatchObject({ ...expected, tls: true });
  });

  test('a port that is none ends the game', () => {
    const rig = Roamer.playing();
    rig.disconnect('TRAVELLING', { address: { port: 70_000 } });
    expect([rig.error?.code, rig.open]).toEqual(['BAD_RESPONSE', []]);
  });

  test('a player who leaves on the way does not stand at the far end', () => {
    const rig = Roamer.playing();
    const { world } = rig;
    rig.disconnect('TRAVELLING', { address: B, enterToken: 'onward' });
    rig.session.leave();
    rig.enter(CRYPT);
    rig.snapshot(3, { movers: [{ id: 2, x: 0 }] });
    expect(rig.stream.take('leave')).toHaveLength(1);
    rig.disconnect('LEFT');
    expect([rig.session.phase, rig.error, rig.events]).toEqual(['closed', undefined, []]);
    expect(rig.world).toBe(world);
  });
});

describe('layers', () => {
  test('callers share one question, which is asked again until it is given up', async () => {
    const { rig, player, sent } = enter({ linkTimeoutMs: 60_000 });
    const both = [player.traveller.layers(), player.traveller.layers()];
    expect(sent('layerRequest')).toHaveLength(1);
    const answer = { layers: [{ number: 2, players: 40 }], capacity: 50 };
    rig.receive('layers', answer);
    expect(await Promise.all(both)).toEqual([answer, answer]);

    const unanswered = player.traveller.layers();
    rig.run(10_000);
    expect([sent('layerRequest').length, await unanswered]).toEqual([5, undefined]);
  });

  test('switching and leaving an instance are actions', () => {
    const { player, sent } = enter();
    void player.traveller.switchLayer(2);
    void player.traveller.leaveInstance();
    expect(sent('action').map(({ action }) => action)).toMatchObject([
      { case: 'switchLayer', value: { layer: 2 } },
      { case: 'leaveInstance' },
    ]);
    expect(() => player.traveller.switchLayer(0)).toThrow(RangeError);
  });
});

describe('a live move', () => {
  function standingBy() {
    const rig = Roamer.playing();
    const first = rig.stream;
    rig.snapshot(3, { movers: [{ id: 2, x: 0 }], ...page(0, 'notice') });
    first.receive('standby', { address: B });
    return { rig, first, second: rig.stream };
  }

  const STEPS = {
    moved: ({ rig, first }) => rig.disconnect('MOVED', { address: B }, first),
    firstCloses: ({ first }) => first.listener.closed(),
    lateSnapshot: ({ first }) => first.listener.received(snapshotFrame(6, {})),
    answered: ({ rig, second }) => rig.resume(second, { udp: {} }),
  };
  const orders = (steps: string[]): string[][] =>
    steps.length === 0
      ? [[]]
      : steps.flatMap((step) =>
          orders(steps.filter((it) => it !== step)).map((rest) => [step, ...rest]),
        );

  test.each(orders(Object.keys(STEPS)))('keeps the session after %s, %s, %s and %s', (...order) => {
    const scene = standingBy();
    const { rig, first, second } = scene;
    const { world, udp } = rig;
    void world.player.respawn();
    world.avatar.steer({ x: 1, z: 0 });
    rig.run(200);
    expect(first.take('action')).toMatchObject([{ number: 1 }]);
    expect([second.take('resume'), second.take('move')]).toMatchObject([
      [{ resumeToken: 'first' }],
      [],
    ]);

    for (const step of order) {
      STEPS[step](scene);
      rig.run(50);
    }
    expect([rig.open, rig.world === world, rig.events]).toEqual([[second], true, ['spawned']]);
    expect([udp.closed, rig.udp.closed]).toEqual([true, false]);
    expect(second.take('action')).toMatchObject([{ number: 1 }]);
    expect(second.take('move')[0]).toMatchObject({ firstStep: 1, nextPage: 1 });
    const cutUnwarned = order.find((step) => step !== 'lateSnapshot') === 'firstCloses';
    expect(rig.states).toEqual(cutUnwarned ? ['resuming', 'playing'] : []);
  });

  test("takes the new node's clock afresh", () => {
    const { rig, second } = standingBy();
    rig.resume(second, { zoneTimeMs: 5000, own: AT_ORIGIN });
    expect([rig.session.zoneClock.timeMs(0), rig.world.arrivals.arrivedMs(0)]).toEqual([
      5000,
      5000 - 2 * rig.world.arrivals.jitterMs,
    ]);
  });

  test.each([
    ['closes', ({ second }) => second.listener.closed()],
    ['is refused', ({ rig, second }) => rig.disconnect('BAD_TOKEN', {}, second)],
    ['is garbled', ({ second }) => second.listener.received(Uint8Array.of(2, 0, 0, 0))],
    ['is never answered', ({ rig, first }) => rig.run(120_000, () => first.receive('pong'))],
  ])('a second stream that %s is forgotten, and MOVED opens another', (_, fail) => {
    const scene = standingBy();
    const { rig, first } = scene;
    fail(scene);
    expect(rig.open).toEqual([first]);
    rig.disconnect('MOVED', { address: B }, first);
    expect([rig.dials, rig.stream.address, rig.stream.take('resume').length]).toMatchObject([
      3,
      B,
      1,
    ]);
    rig.resume();
    expect([rig.session.phase, rig.states]).toEqual(['playing', []]);
  });

  test('a long wait on standby does not count as silence', async () => {
    const { rig, first, second } = standingBy();
    rig.run(20_000, () => first.receive('pong'));
    first.receive('standby', { address: B });
    rig.disconnect('MOVED', { address: B }, first);
    await rig.wait(2900);
    expect([rig.open, rig.states, rig.renewedAtMs]).toEqual([[second], [], []]);
    await rig.wait(200);
    expect([rig.states, rig.renewedAtMs.length]).toEqual([['resuming'], 1]);
  });

  test.each([
    ['standby', { address: C }, 'c', 'resume'],
    ['MOVED', { address: C }, 'c', 'resume'],
    ['MOVED', {}, 'fake', 'resume'],
    ['TRAVELLING', { address: B, enterToken: 'saved' }, 'b', 'enterGame'],
  ])('%s with %j replaces the second stream', (kind, message, host, greeting) => {
    const { rig, first, second } = standingBy();
    if (kind === 'standby') first.receive(kind, message);
    else rig.disconnect(kind, message, first);
    expect([second.closed, rig.stream.address.host]).toEqual([true, host]);
    expect(rig.stream.take(greeting)).toHaveLength(1);
  });

  test('if MOVED is lost and the old node knows nothing, the second stream is waited for', () => {
    const { rig, first, second } = standingBy();
    first.listener.closed();
    rig.disconnect('BAD_TOKEN');
    expect([rig.open, rig.renewedAtMs]).toEqual([[second], []]);
    rig.resume(second);
    expect(rig.states).toEqual(['resuming', 'playing']);
  });

  test.each(['before', 'after'])('a Leave just %s MOVED reaches the new node', (when) => {
    const { rig, first, second } = standingBy();
    if (when === 'before') rig.session.leave();
    rig.disconnect('MOVED', { address: B }, first);
    rig.session.leave();
    rig.resume(second);
    expect(second.take('leave')).toHaveLength(1);
    rig.disconnect('LEFT', {}, second);
    expect([rig.session.phase, rig.error, rig.open]).toEqual(['closed', undefined, []]);
  });
});
