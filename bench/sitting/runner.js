// Makes one run, in processes of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LIFTED_BUDGET_BYTES_S } from './plan.js';
import { parseObject } from './results.js';

/** @import { Asked, Figures } from './results.js' */

export const HOME = fileURLToPath(new URL('../..', import.meta.url));

/** Besides the warm-up and the measurement: enough for a first build, and for everyone to join. */
const SPARE_SECONDS = 900;
const KEPT_CHARACTERS = 65_536;

/**
 * @param {Asked} asked
 * @param {string} [throng] The executable, if it is not the checkout's.
 * @returns {[string, string[]]} The program and its arguments.
 */
export function command(asked, throng) {
  const { server, players, warmup_s, measure_s } = asked;
  const workload = asked.workload === 'field' ? 'field' : 'crowd';
  if (server === 'throng') {
    const budget = asked.workload === 'crowd-lifted' ? ['--budget', LIFTED_BUDGET_BYTES_S] : [];
    const flags = ['--players', players, ...budget, '--warmup', warmup_s, '--measure', measure_s];
    const program = throng?.includes('/') ? resolve(throng) : (throng ?? join(HOME, 'throng'));
    return [program, ['bench', workload, ...flags].map(String)];
  }
  const args =
    server === 'floor'
      ? [players, asked.bytes_per_client_s, measure_s]
      : [workload, players, warmup_s, measure_s];
  return [join(HOME, 'bench', server, 'run'), args.map(String)];
}

/**
 * Passes on the run's progress, and waits until its processes have ended, even if it is stopped.
 * @param {Asked} asked
 * @param {string | undefined} throng
 * @param {AbortSignal} stop
 * @returns {Promise<Figures | { error: string }>}
 */
export async function measure(asked, throng, stop) {
  const limitSeconds = SPARE_SECONDS + (asked.warmup_s ?? 0) + (asked.measure_s ?? 0);
  const child = spawn(...command(asked, throng), { stdio: ['ignore', 'pipe', 'pipe'] });
  const output = lastLine(child.stdout);
  const complaint = lastLine(child.stderr);
  child.stderr.pipe(process.stderr, { end: false });
  const kill = () => child.kill();
  // The timer of spawn's own timeout would keep Node alive after a program that did not start.
  const deadline = setTimeout(kill, limitSeconds * 1000);
  stop.addEventListener('abort', kill);
  try {
    const [status, signal] = await once(child, 'close');
    if (child.killed) return { error: `it did not finish in ${limitSeconds} s` };
    if (signal) return { error: `it was ended by ${signal}` };
    if (status !== 0) return { error: complaint() || `its exit status was ${status}` };
    const figures = parseObject(output());
    return figures && Number.isFinite(figures.cpu_cores)
      ? figures
      : { error: 'it printed no result' };
  } catch (error) {
    return { error: `it did not start: ${/** @type {Error} */ (error).message}` };
  } finally {
    clearTimeout(deadline);
    stop.removeEventListener('abort', kill);
  }
}

/** @param {import('node:stream').Readable} stream */
function lastLine(stream) {
  let kept = '';
  stream.setEncoding('utf8').on('data', (more) => (kept = (kept + more).slice(-KEPT_CHARACTERS)));
  return () => kept.trim().split('\n').at(-1) ?? '';
}
