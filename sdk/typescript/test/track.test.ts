import { expect, test } from 'vitest';
import { ArrivalClock } from '../src/core/clocks.js';
import { Track } from '../src/core/track.js';
import type { Pose } from '../src/entity.js';
import { seeded } from './support/random.js';

const PACE = { snapshotMs: 100, walkMetresPerMs: 0.002, runMetresPerMs: 0.005, allowanceMs: 1000 };
const FRAME_MS = 10;

const at = (x: number, rest: Partial<Pose> = {}): Pose => ({
  x,
  y: 0,
  z: 0,
  facing: 0,
  gait: 'run',
  ...rest,
});
const runner = (timeMs: number) => at(timeMs * PACE.runMetresPerMs);

/** Plays a track for which each sample arrives on time, and returns the pose of every frame. */
function film(first: Pose, untilMs: number, sampleAt: (timeMs: number) => Pose | false): Pose[] {
  const track = new Track(PACE, first, 0);
  const frames = [{ ...track.pose }];
  for (let timeMs = FRAME_MS; timeMs <= untilMs; timeMs += FRAME_MS) {
    const sample = sampleAt(timeMs);
    if (sample) track.add(sample, timeMs);
    track.play(timeMs, FRAME_MS);
    frames.push({ ...track.pose });
  }
  return frames;
}

/** In metres a second. */
function speeds(frames: Pose[]): number[] {
  return frames.slice(1).map((pose, i) => ((pose.x - frames[i].x) * 1000) / FRAME_MS);
}

test.each([
  [100, 100],
  [700, 850],
  [3000, 3725],
])('updates %i ms apart play at an even speed, %i ms late', (gapMs, lateMs) => {
  const frames = film(runner(0), 21_000, (timeMs) => timeMs % gapMs === 0 && runner(timeMs));
  for (const speed of speeds(frames.slice(900))) expect(speed).toBeCloseTo(5, 0);
  expect(frames.at(-1)?.x).toBeCloseTo(runner(21_000 - lateMs).x, 1);
});

test('turns that come 700 to 900 ms apart play without a stop', () => {
  const turnsMs = [0, 700, 1400, 2300, 3100];
  const frames = film(runner(0), 20_000, (ms) => turnsMs.includes(ms % 3900) && runner(ms));
  expect(Math.min(...speeds(frames.slice(500)))).toBeGreaterThan(3);
});

test('someone who comes near catches up without a jump', () => {
  const frames = film(runner(0), 16_000, (ms) => ms % (ms < 8000 ? 2000 : 100) === 0 && runner(ms));
  expect(Math.min(...speeds(frames.slice(600)))).toBeGreaterThan(4.9);
  expect(Math.max(...speeds(frames))).toBeLessThan(10.01);
  expect(frames.at(-1)?.x).toBeCloseTo(runner(15_900).x, 1);
});

test.each([1, 2, 3])('with uneven gaps it never goes back or overshoots: seed %i', (seed) => {
  const random = seeded(seed);
  const frames = film(runner(0), 40_000, (ms) => {
    if (ms === 30_000) return { ...runner(ms), gait: 'idle' };
    return ms < 30_000 && ms % 100 === 0 && random() < 0.2 && runner(ms);
  });
  expect(Math.min(...speeds(frames))).toBeGreaterThanOrEqual(0);
  expect(Math.max(...speeds(frames))).toBeLessThan(10.01);
  expect(frames.at(-1)).toEqual(at(150, { gait: 'idle' }));
});

test('someone who stood for a minute sets off at their true speed', () => {
  const frames = film(
    at(0, { gait: 'idle' }),
    61_000,
    (ms) => ms > 60_000 && ms % 100 === 0 && runner(ms - 60_000),
  );
  for (const speed of speeds(frames.slice(6010))) expect(speed).toBeCloseTo(5, 0);
  expect(frames[6012].gait).toBe('run');
});

test('a teleport shows no journey', () => {
  const frames = film(at(0), 1000, (ms) => ms % 100 === 0 && at(ms < 500 ? 0 : 80));
  expect(new Set(frames.map(({ x }) => x))).toEqual(new Set([0, 80]));
});

test('a turn goes the short way round', () => {
  const frames = film(at(0, { facing: 6.1 }), 300, (ms) => ms === 100 && at(0, { facing: 0.2 }));
  expect(Math.min(...frames.map(({ facing }) => Math.cos(facing)))).toBeGreaterThan(0.97);
  expect(frames.at(-1)?.facing).toBeCloseTo(0.2);
});

test('someone far off who is caught in a jump does not float', () => {
  const frames = film(runner(0), 16_000, (ms) => {
    if (ms === 9000) return { ...runner(ms), y: 1.2, gait: 'fall' };
    return ms % 3000 === 0 && runner(ms);
  });
  const airborneMs = frames.filter(({ y }) => y > 0).length * FRAME_MS;
  expect(airborneMs).toBeGreaterThan(500);
  expect(airborneMs).toBeLessThan(800);
});

test('a track that nobody played for an hour shows the present', () => {
  const track = new Track(PACE, runner(0), 0);
  for (let ms = 100; ms <= 3_600_000; ms += 100) track.add(runner(ms), ms);
  track.play(3_600_000, 3_600_000);
  expect(track.pose.x).toBeCloseTo(runner(3_599_900).x);
});

test('playback waits long enough for nearly every snapshot of a jittery link', () => {
  const random = seeded(1);
  const clock = new ArrivalClock(0);
  let late = 0;
  for (let tickMs = 0; tickMs < 100_000; tickMs += 100) {
    const nowMs = tickMs + 150 + 60 * random();
    if (clock.arrivedMs(nowMs) > tickMs) late++;
    clock.sample(tickMs, nowMs);
  }
  expect(late).toBeLessThan(100);
  expect(100_000 - clock.arrivedMs(100_000)).toBeLessThan(240);
});
