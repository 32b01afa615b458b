import { describe, expect, test } from 'vitest';
import { move } from '../src/core/terrain/movement.js';
import { Ground, Tile } from '../src/core/terrain/tile.js';
import { toPose } from '../src/core/units.js';
import { encode } from '../src/wire/frames.js';
import { advance, distance } from '../src/wire/serial.js';
import { seeded } from './support/random.js';
import { AT_ORIGIN, bareMap, Rig, RULES } from './support/rig.js';

describe('input mode', () => {
  test('the character moves at once, at an even pace', () => {
    const rig = Rig.entered();
    const { avatar } = rig.world;
    avatar.steer({ x: 3, z: 0, run: true });
    rig.run(100);
    let { x } = avatar.pose;
    rig.run(900, () => {
      expect(avatar.pose.x - x).toBeCloseTo(0.05, 3);
      x = avatar.pose.x;
    });
    expect(avatar.pose).toMatchObject({ gait: 'run', facing: Math.PI / 2 });
  });

  test('standing sends no steps, and at most 64 wait for an answer', () => {
    const rig = Rig.entered();
    rig.run(1000);
    expect(rig.stream.take('move').flatMap((sent) => sent.steps)).toEqual([]);
    rig.world.avatar.steer({ x: 0, z: 1 });
    rig.run(3000);
    expect(rig.stream.take('move').at(-1).steps).toHaveLength(64);
    expect(rig.world.avatar.pose.z).toBeCloseTo(64 * 0.066);
  });

  test.each([10, 30])('moves leave at the snapshot rate of %i a second', (snapshotsPerSecond) => {
    const rig = Rig.entered({ snapshotsPerSecond });
    rig.run(40);
    rig.stream.take('move');
    rig.world.avatar.steer({ x: 0, z: 1 });
    rig.run(1000);
    expect(rig.stream.take('move')).toHaveLength(snapshotsPerSecond);
  });

  test('steps carry the number of their pace, and a push is sent with no key held', () => {
    const rig = Rig.entered();
    const value = { number: 5, speedPercent: 50, pushX: -200, pushSteps: 6 };
    rig.snapshot(3, { page: { number: 0, frame: encode({ case: 'paceChange', value }) } });
    rig.run(1010);
    const { steps } = rig.stream.take('move').at(-1);
    expect(steps.map((step) => step.pace)).toEqual([5, 5, 5, 5, 5, 5, 5]); // The last one stops.
    expect(rig.world.avatar.body.x).toBe(-1200);

    rig.snapshot(33, { own: { ...AT_ORIGIN, x: -400, gait: 1, ack: 2 } });
    expect(rig.events).toEqual(['paced']);
    rig.world.avatar.steer({ x: 0, z: 1, run: true });
    rig.run(1000);
    expect(rig.world.avatar.body.z).toBe(30 * 83);
  });

  test('after a stall it makes up less than the allowance', () => {
    const rig = Rig.entered();
    rig.world.avatar.steer({ x: 0, z: 1 });
    rig.nowMs += 4000;
    rig.run(10);
    expect(rig.stream.take('move')[0].steps.length).toBeLessThan(RULES.allowanceTicks);
  });

  test('a correction is eased in, and a placing is not', () => {
    const rig = Rig.entered();
    const { pose } = rig.world.avatar;
    rig.snapshot(3, { own: { ...AT_ORIGIN, x: 1000 } });
    rig.run(10);
    expect(pose.x).toBeCloseTo(0.1, 1);
    rig.run(800);
    expect(pose.x).toBeCloseTo(1);

    rig.snapshot(30, { own: { ...AT_ORIGIN, x: 50_000, correction: 1 } });
    rig.snapshot(27, { own: { ...AT_ORIGIN, x: 1000 } });
    rig.run(10);
    expect(pose.x).toBe(50);
    expect(rig.events).toEqual(['corrected', 'corrected']);
  });

  test.each([1, 2, 3, 4, 5])(
    'a bad link corrects nobody honest, across the wrap: seed %i',
    (seed) => {
      const random = seeded(seed);
      let own = { ...AT_ORIGIN, ack: 65_436 };
      const rig = Rig.entered({ own, map: bareMap(5000) });
      const ground = new Ground(bareMap(5000), () => new Tile());
      const { avatar } = rig.world;

      // 25% loss, some duplicates, and up to 300 ms of delay each way.
      let underWay: { atMs: number; arrive: () => void }[] = [];
      const carry = (arrive: () => void) => {
        if (random() > 0.25) underWay.push({ atMs: rig.nowMs + 300 * random(), arrive });
        if (random() < 0.1) carry(arrive);
      };
      const serve = ({ firstStep, steps }) => {
        for (const step of steps.slice(distance(firstStep, own.ack) + 1)) {
          own = { ...own, ...move(own, step, RULES, ground), ack: advance(own.ack) };
        }
      };
      const exchange = () => {
        for (const sent of rig.stream.take('move')) carry(() => serve(sent));
        const [tick, state] = [(rig.nowMs * 3) / 100, own];
        if (rig.nowMs % 100 === 0) carry(() => rig.snapshot(tick, { own: state }));
        const due = underWay.filter(({ atMs }) => atMs <= rig.nowMs);
        underWay = underWay.filter(({ atMs }) => atMs > rig.nowMs);
        for (const { arrive } of due) arrive();
      };

      for (let turn = 0; turn < 40; turn++) {
        avatar.steer({ x: 2 * random() - 1, z: 2 * random() - 1, run: random() < 0.5 });
        if (random() < 0.3) avatar.jump();
        rig.run(500, exchange);
      }
      avatar.steer({ x: 0, z: 0 });
      rig.run(4000, exchange);

      expect(own.ack).toBeGreaterThan(400);
      expect(own.ack).toBeLessThan(600);
      expect(avatar.latest).toEqual(toPose(own));
      expect(avatar.predicted).toEqual(toPose(own));
      expect(rig.events).toEqual([]);
    },
  );

  test('numbers that are not finite are refused, and so is report()', () => {
    const { avatar } = Rig.entered().world;
    expect(() => avatar.steer({ x: NaN, z: 0 })).toThrow('x must be finite, not NaN');
    expect(() => avatar.steer({ x: 0, z: 0, facing: Infinity })).toThrow('facing must be finite');
    expect(() => avatar.report(toPose(AT_ORIGIN))).toThrow('use steer()');
  });
});

describe('validated mode', () => {
  const validated = () => Rig.entered({ rules: { ...RULES, validated: true } });
  const reports = (rig: Rig) => rig.stream.take('move').flatMap((sent) => sent.report ?? []);
  const walkingAt = (x: number) => ({ x, y: 0, z: 0, facing: 0, gait: 'walk' as const });

  test('the newest report is repeated until it is acknowledged', () => {
    const rig = validated();
    rig.world.avatar.report(walkingAt(0.1));
    rig.world.avatar.report(walkingAt(0.2));
    rig.run(150);
    expect(reports(rig)).toEqual(Array(2).fill({ number: 1, correction: 0, x: 200, y: 0, z: 0 }));

    rig.snapshot(3, { own: { ...AT_ORIGIN, ack: 1, x: 200, gait: 1 } });
    rig.run(1000);
    expect([reports(rig), rig.events]).toEqual([[], []]);
  });

  test('a refusal puts the character back, and later reports obey it', () => {
    const rig = validated();
    rig.world.avatar.report(walkingAt(90));
    rig.run(10);
    rig.snapshot(3, { own: { ...AT_ORIGIN, ack: 1, correction: 1 } });
    rig.run(200);
    expect([rig.world.avatar.pose.x, rig.events]).toEqual([0, ['corrected']]);

    rig.world.avatar.report(walkingAt(0.1));
    rig.run(100);
    expect(reports(rig).at(-1)).toMatchObject({ number: 2, correction: 1, x: 100 });
  });

  test('steering works as in input mode, and is reported', () => {
    const rig = validated();
    rig.world.avatar.steer({ x: -1, z: 0 });
    rig.run(1010);
    expect(reports(rig).at(-1).x).toBe(-30 * 66);
  });

  test('a position that the wire cannot carry is refused', () => {
    const { avatar } = validated().world;
    expect(() => avatar.report(walkingAt(1e30))).toThrow('x must be within 2000000 m');
    expect(() => avatar.report({ ...walkingAt(0), gait: 'fly' })).toThrow('not fly');
  });
});
