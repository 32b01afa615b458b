// The report as Markdown, lined up so that it also reads in a terminal.

import { NAMES } from './plan.js';
import { growth, ratios } from './summary.js';

/** @import { Run } from './plan.js' */
/** @import { Ratio, Row } from './summary.js' */

/** @type {(value: number | undefined, digits?: number) => string} */
export const number = (value, digits = 0) =>
  value === undefined || Number.isNaN(value)
    ? ''
    : value.toLocaleString('en-US', {
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
      });

/** @param {Run} run */
export const describe = (run) =>
  `${NAMES[run.server]}, ${run.workload}, ${number(run.players)} players`;

/** @param {Row[]} rows */
export function tables(rows) {
  const notes = rows
    .filter((row) => row.trouble)
    .map((row) => `- ${describe(row)}: ${row.trouble}`);
  const legend = rows.some((row) => row.fellShort) ? '† A run behind this figure fell short.' : '';
  return [figuresTable(rows), notes.join('\n'), ratiosTable(rows), growthTable(rows), legend]
    .filter((part) => part !== '')
    .join('\n\n');
}

/** @param {boolean} fellShort */
const dagger = (fellShort) => (fellShort ? ' †' : '');

/** @param {Row[]} rows */
function figuresTable(rows) {
  return table(rows, {
    workload: (row) => row.workload,
    players: (row) => number(row.players),
    server: (row) => NAMES[row.server],
    runs: (row) => number(row.runs),
    cores,
    MB: (row) => number(row.rssMb),
    'B/s a client': (row) => number(row.bytesPerSecond),
    'B an update': (row) => number(row.bytesPerUpdate, 2),
    Hz: (row) => number(row.rateHz, 1),
    'p99 gap, ms': (row) => number(row.gapP99Ms),
    "bots' cores": (row) => number(row.botsCores, 2),
  });
}

/** @param {Row} row */
function cores(row) {
  if (row.runs === 0) return 'failed';
  const range =
    row.runs > 1 ? ` (${number(row.leastCores, 3)} to ${number(row.mostCores, 3)})` : '';
  return number(row.cores, 3) + range + dagger(row.fellShort);
}

/** @param {Row[]} rows */
function ratiosTable(rows) {
  /** @param {Ratio | undefined} ratio */
  const cell = (ratio) => {
    if (!ratio) return '';
    const { server } = ratio.against;
    const peer = server === 'floor' ? '' : ` (${NAMES[server]})`;
    return number(ratio.value, 2) + peer + dagger(ratio.fellShort);
  };
  return table(ratios(rows), {
    workload: ({ throng }) => throng.workload,
    players: ({ throng }) => number(throng.players),
    "Throng's CPU over the floor's": (load) => cell(load.floorCores),
    "over the better peer's": (load) => cell(load.peerCores),
    "bytes an update over the better peer's": (load) => cell(load.peerBytes),
  });
}

/** @param {Row[]} rows */
function growthTable(rows) {
  return table(growth(rows), {
    'Throng in field': ({ from, to }) =>
      `${number(from.players)} to ${number(to.players)}${dagger(from.fellShort || to.fellShort)}`,
    'cores for 1,000 more': (step) => number(step.cores, 3),
    'MB for 1,000 more': (step) => number(step.rssMb, 1),
  });
}

/**
 * @template T
 * @param {T[]} items
 * @param {Record<string, (item: T) => string>} cellsByHeading
 */
function table(items, cellsByHeading) {
  if (items.length === 0) return '';
  const columns = Object.entries(cellsByHeading).map(([heading, cell]) => {
    const cells = items.map(cell);
    const width = Math.max(3, heading.length, ...cells.map((text) => text.length));
    return [heading, '-'.repeat(width), ...cells].map((text) => text.padEnd(width));
  });
  const line = (/** @type {number} */ i) => `| ${columns.map((cells) => cells[i]).join(' | ')} |`;
  return Array.from({ length: items.length + 2 }, (_, i) => line(i)).join('\n');
}
