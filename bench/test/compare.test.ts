import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readOptions } from '../sitting/options.js';
import { readResults } from '../sitting/results.js';
import { HOME, command } from '../sitting/runner.js';

const runs = (flags: string) =>
  readOptions(flags.split(' ')).round.map((run) => `${run.server} ${run.workload} ${run.players}`);

test('a server alone keeps its part of the default plan', () => {
  expect(runs('--servers Colyseus')).toEqual([
    'colyseus field 500',
    'colyseus field 1000',
    'colyseus crowd-lifted 2000',
  ]);
});

test('servers and players that are both named run as named, Throng before the floor', () => {
  expect(runs('--servers floor,minestom,throng --players 9000')).toEqual([
    'throng field 9000',
    'minestom field 9000',
    'floor field 9000',
  ]);
});

test.each([
  ['--servers quake', 'not "quake"'],
  ['--players 10,000', 'not "000"'],
  ['--repeats 0', 'from 1 to 99'],
  ['--players 10 --players 20', '--players is given twice'],
  ['--fast', "'--fast'"],
  ['--resume', 'needs --results'],
  ['--redraw --players 10', 'takes no --players'],
  ['--servers minestom --workloads crowd', 'no such run'],
])('%s is refused', (flags, reason) => {
  expect(() => runs(flags)).toThrow(reason);
});

test("a lifted crowd is a peer's only crowd, and Throng's with a large budget", () => {
  const asked = { workload: 'crowd-lifted', players: 10, warmup_s: 1, measure_s: 2 } as const;
  expect(command({ ...asked, server: 'colyseus' })[1].join(' ')).toBe('crowd 10 1 2');
  expect(command({ ...asked, server: 'throng' })[1].join(' ')).toBe(
    'bench crowd --players 10 --budget 600000 --warmup 1 --measure 2',
  );
});

test('a sitting whose program cannot start says so, and ends', () => {
  const folder = mkdtempSync(join(tmpdir(), 'throng-compare-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const flags = '--servers throng --players 10 --throng ./absent --results r --chart c'.split(' ');
  const sitting = spawnSync(join(HOME, 'bench/compare'), flags, {
    cwd: folder,
    timeout: 50_000,
    killSignal: 'SIGKILL',
  });
  expect(sitting.status).toBe(1);
  expect(String(sitting.stdout)).toContain('failed: it did not start');
});

test('a sitting goes on past a failed run, and resuming it makes only that run again', () => {
  const folder = mkdtempSync(join(tmpdir(), 'throng-compare-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const sit = (fakeThrong: string, more = '') => {
    writeFileSync(join(folder, 'fake'), `#!/bin/sh\n${fakeThrong}`, { mode: 0o755 });
    const flags = `--servers throng --players 10,20 --throng ./fake --results r --chart c ${more}`;
    return spawnSync(join(HOME, 'bench/compare'), flags.trim().split(' '), { cwd: folder }).status;
  };

  expect(sit(`[ $4 = 20 ] || { echo no database >&2; exit 1; }; echo '{"cpu_cores":0.2}'`)).toBe(1);
  expect(sit(`echo progress; echo '{"cpu_cores":0.1}'`, '--resume')).toBe(0);

  expect(readResults(join(folder, 'r'))).toMatchObject([
    { asked: { players: 10 }, error: 'no database' },
    { asked: { players: 20 }, cpu_cores: 0.2 },
    { asked: { players: 10 }, cpu_cores: 0.1 },
  ]);
  expect(readFileSync(join(folder, 'c'), 'utf8')).toContain('Throng 0.20');
});
