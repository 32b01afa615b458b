// The results file: one line of JSON for each run, only ever added to.

import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { BadInput } from './options.js';
import { SERVERS, WORKLOADS } from './plan.js';

/** @import { Run } from './plan.js' */

/**
 * What a harness printed, under the names in docs/benchmarks.md. A figure that could not be had is null.
 * @typedef {object} Figures
 * @property {number} [players] Those who were playing at the end.
 * @property {number} [cpu_cores]
 * @property {number} [bots_cpu_cores]
 * @property {number} [rss_mb]
 * @property {number} [bytes_per_client_s]
 * @property {number | null} [bytes_per_update]
 * @property {number} [updates_per_client_s]
 * @property {number | null} [visible_mean]
 * @property {number | null} [in_range_mean]
 * @property {number | null} [gap_p99_ms]
 * @property {number} [inputs_per_client_s] The floor's alone.
 * @property {string[]} [failures] Throng's alone.
 */

/**
 * @typedef {Run & { warmup_s?: number, measure_s?: number, bytes_per_client_s?: number }} Asked
 * @typedef {Figures & { asked: Asked, at?: string, error?: string }} Line
 */

/**
 * @param {Buffer} bytes
 * @param {string} file Its name, for errors.
 * @returns {Line[]}
 */
export function parseResults(bytes, file) {
  return bytes
    .toString('utf8')
    .split('\n')
    .flatMap((text, i) => {
      if (text.trim() === '') return [];
      const line = parseObject(text);
      if (!isLine(line)) {
        throw new BadInput(`line ${i + 1} of ${file} is not a result of bench/compare in UTF-8`);
      }
      return [line];
    });
}

/**
 * @param {string} text
 * @returns {Partial<Line> | undefined}
 */
export function parseObject(text) {
  try {
    return JSON.parse(text.trim()) ?? undefined; // That drops a CR and a byte order mark too.
  } catch {
    return undefined;
  }
}

/**
 * @param {Partial<Line> | undefined} line
 * @returns {line is Line}
 */
function isLine(line) {
  const asked = line?.asked;
  if (!asked || !SERVERS.includes(asked.server) || !WORKLOADS.includes(asked.workload))
    return false;
  return asked.players > 0 && (typeof line.error === 'string' || Number.isFinite(line.cpu_cores));
}

/** @param {string} file */
export function readResults(file) {
  if (!existsSync(file)) return [];
  if (!statSync(file).isFile()) throw new BadInput(`${file} is not a file`);
  return parseResults(readFileSync(file), file);
}

/**
 * Makes the file ready now, so that a wrong path is found before the first run and not after it.
 * @param {string} file
 * @returns {(line: Line) => void} Saves a line.
 */
export function openResults(file) {
  mkdirSync(dirname(file), { recursive: true });
  const unfinished = existsSync(file) && /[^\n]$/.test(readFileSync(file, 'utf8'));
  appendFileSync(file, unfinished ? '\n' : '');
  return (line) => appendFileSync(file, `${JSON.stringify(line)}\n`);
}
