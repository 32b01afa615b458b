import { parseArgs } from 'node:util';
import { SERVERS, WORKLOADS, plan } from './plan.js';

/** A fault in what the user gave, which needs no stack trace. */
export class BadInput extends Error {}

export const HELP = `usage: bench/compare [FLAGS]

Runs Throng, Colyseus, Minestom and the floor, prints a table, and draws the chart.

  --servers LIST    of ${SERVERS.join(', ')}
  --workloads LIST  of ${WORKLOADS.join(', ')}
  --players LIST    in place of the plan's counts; for field, unless --workloads says otherwise
  --repeats N       rounds of the plan, of which the median is shown (1)
  --warmup S        seconds (15)
  --measure S       seconds (20)
  --results FILE    add to this file (a new one in target/bench)
  --resume          leave out the runs that --results has already
  --redraw          run nothing, and report --results (bench/results.jsonl)
  --chart FILE      (docs/performance.svg)
  --throng PROGRAM  the executable to measure (./throng)
  --dry-run         list the runs, and make none

A LIST has commas: --players 500,1000`;

const TEXT = /** @type {const} */ ({ type: 'string' });
const SWITCH = /** @type {const} */ ({ type: 'boolean' });
const FLAGS = {
  servers: TEXT,
  workloads: TEXT,
  players: TEXT,
  repeats: TEXT,
  warmup: TEXT,
  measure: TEXT,
  results: TEXT,
  resume: SWITCH,
  redraw: SWITCH,
  chart: TEXT,
  throng: TEXT,
  'dry-run': SWITCH,
  help: { ...SWITCH, short: 'h' },
};
const REDRAW_FLAGS = ['redraw', 'results', 'chart', 'help'];

/** @typedef {ReturnType<typeof readOptions>} Options */

/** @param {string[]} args */
export function readOptions(args) {
  const flags = parse(args);
  for (const [flag, value] of Object.entries(flags)) {
    if (value === '') throw new BadInput(`--${flag} is empty`);
    if (flags.redraw && !REDRAW_FLAGS.includes(flag)) {
      throw new BadInput(`--redraw runs nothing, so it takes no --${flag}`);
    }
  }
  if (flags.resume && !flags.results) throw new BadInput('--resume needs --results FILE');

  const round = plan({
    servers: list(flags.servers, (word) => oneOf('servers', word, SERVERS)),
    workloads: list(flags.workloads, (word) => oneOf('workloads', word, WORKLOADS)),
    players: list(flags.players, (word) => whole('players', word, 10, 30_000)),
  });
  if (round.length === 0) {
    throw new BadInput('the default plan has no such run; choose its size with --players');
  }
  return {
    round,
    repeats: whole('repeats', flags.repeats ?? '1', 1, 99),
    warmupSeconds: whole('warmup', flags.warmup ?? '15', 0, 600),
    measureSeconds: whole('measure', flags.measure ?? '20', 1, 3600),
    results: flags.results,
    chart: flags.chart,
    throng: flags.throng,
    resume: flags.resume,
    redraw: flags.redraw,
    dryRun: flags['dry-run'],
    help: flags.help,
  };
}

/** @param {string[]} args */
function parse(args) {
  try {
    const { values, tokens } = parseArgs({ args, options: FLAGS, tokens: true });
    const names = tokens.flatMap((token) => (token.kind === 'option' ? [token.name] : []));
    const twice = names.find((name, i) => names.indexOf(name) < i);
    if (twice) throw new Error(`--${twice} is given twice`);
    return values;
  } catch (error) {
    throw new BadInput(`${/** @type {Error} */ (error).message}; see bench/compare --help`);
  }
}

/** @type {<T>(text: string | undefined, read: (word: string) => T) => T[] | undefined} */
const list = (text, read) =>
  text === undefined ? undefined : [...new Set(text.split(',').map((word) => read(word.trim())))];

/**
 * @template {string} T
 * @param {string} flag
 * @param {string} word
 * @param {readonly T[]} known
 */
function oneOf(flag, word, known) {
  const found = known.find((name) => name === word.toLowerCase());
  if (!found) throw new BadInput(`--${flag} takes ${known.join(', ')}, not "${word}"`);
  return found;
}

/** @type {(flag: string, word: string, least: number, most: number) => number} */
function whole(flag, word, least, most) {
  if (!/^(0|[1-9]\d*)$/.test(word) || Number(word) < least || Number(word) > most) {
    throw new BadInput(`--${flag} takes whole numbers from ${least} to ${most}, not "${word}"`);
  }
  return Number(word);
}
