// bench/compare: a sitting, and its report.

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { chart } from './chart.js';
import { BadInput, HELP, readOptions } from './options.js';
import { sameRun } from './plan.js';
import { openResults, readResults } from './results.js';
import { HOME, measure } from './runner.js';
import { summarise } from './summary.js';
import { describe, tables } from './table.js';

/** @import { Options } from './options.js' */
/** @import { Run } from './plan.js' */
/** @import { Asked, Line } from './results.js' */

const Exit = { DONE: 0, RUN_FAILED: 1, BAD_INPUT: 2, INTERRUPTED: 130 };

/** @param {string} words */
const say = (words) => console.error(`compare: ${words}`);

/** @param {Options} options */
async function main(options) {
  if (options.help) {
    console.log(HELP);
    return Exit.DONE;
  }
  const started = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  const usual = options.redraw ? 'bench/results.jsonl' : `target/bench/${started}.jsonl`;
  const file = options.results ?? join(HOME, usual);
  const chartFile = options.chart ?? join(HOME, 'docs/performance.svg');
  if (resolve(chartFile) === resolve(file))
    throw new BadInput('--chart would overwrite the results');
  const lines = readResults(file);
  if (options.redraw && lines.length === 0) {
    throw new BadInput(`${file} ${existsSync(file) ? 'has no results' : 'does not exist'}`);
  }

  const runs = options.redraw ? [] : runsLeft(options, lines);
  if (options.dryRun) {
    for (const run of runs) console.log(describe(run));
    return Exit.DONE;
  }
  const status = runs.length > 0 ? await sit(runs, options, file, lines) : Exit.DONE;

  const rows = summarise(lines);
  console.log(tables(rows));
  if (status !== Exit.INTERRUPTED && rows.some((row) => row.runs > 0)) {
    mkdirSync(dirname(chartFile), { recursive: true });
    writeFileSync(chartFile, chart(rows));
    say(`drew ${chartFile} from ${file}`);
  }
  return status;
}

/** @type {(options: Options, lines: Line[]) => Run[]} */
function runsLeft({ round, repeats, resume }, lines) {
  const done = resume ? lines.filter((line) => line.error === undefined) : [];
  return Array.from({ length: repeats }, (_, repeat) =>
    round.filter((run) => done.filter((line) => sameRun(line.asked, run)).length <= repeat),
  ).flat();
}

/**
 * @param {Run[]} runs
 * @param {Options} options
 * @param {string} file
 * @param {Line[]} lines What the file holds. Each result is added to both.
 */
async function sit(runs, options, file, lines) {
  const save = openResults(file);
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  say(`saving to ${file}`);

  let status = Exit.DONE;
  for (const [i, run] of runs.entries()) {
    say(`run ${i + 1} of ${runs.length}: ${describe(run)}`);
    const asked = ask(run, options, lines);
    if (!asked) {
      say('left out: the floor needs a result of Throng for the same players, to copy its traffic');
      status = Exit.RUN_FAILED;
      continue;
    }
    const outcome = await measure(asked, options.throng, stop.signal);
    if (stop.signal.aborted) {
      say(`interrupted; to go on, give the same flags with --resume --results ${file}`);
      return Exit.INTERRUPTED;
    }
    const line = { ...outcome, asked, at: new Date().toISOString() };
    save(line);
    lines.push(line);
    if ('error' in outcome) {
      say(`failed: ${outcome.error}`);
      status = Exit.RUN_FAILED;
    }
  }
  return status;
}

/** @type {(run: Run, options: Options, lines: Line[]) => Asked | undefined} */
function ask(run, { warmupSeconds, measureSeconds }, lines) {
  if (run.server !== 'floor') return { ...run, warmup_s: warmupSeconds, measure_s: measureSeconds };
  const bytes = lines.findLast(
    (line) => line.error === undefined && sameRun(line.asked, { ...run, server: 'throng' }),
  )?.bytes_per_client_s;
  return bytes
    ? { ...run, measure_s: measureSeconds, bytes_per_client_s: Math.round(bytes) }
    : undefined;
}

try {
  process.exitCode = await main(readOptions(process.argv.slice(2)));
} catch (error) {
  // A system call's error names the file and the cause.
  if (!(error instanceof BadInput || (error instanceof Error && 'syscall' in error))) throw error;
  say(error.message);
  process.exitCode = Exit.BAD_INPUT;
}
