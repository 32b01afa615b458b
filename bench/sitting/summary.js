// From the lines of a sitting to what the table and the chart show.

import { SERVERS, WORKLOADS, sameLoad, sameRun } from './plan.js';

/** @import { Run } from './plan.js' */
/** @import { Line } from './results.js' */

const FULL_CORES = 0.95;
const FULL_BOTS_CORES = 0.9;
const LEAST_SHARE = 0.95;
const RATE_HZ = 10;

/** Throng holds every crowd to 32,000 B/s, whatever its budget. `crowd-lifted` lifts that too. */
const OVER_BYTE_BOUND = /^clients received \d/;

/** @typedef {ReturnType<typeof summariseRun>} Row */

/**
 * One row for each server and load, in the order of the table.
 * @param {Line[]} lines
 */
export function summarise(lines) {
  return lines
    .map((line) => line.asked)
    .filter((run, i, runs) => runs.findIndex((other) => sameRun(run, other)) === i)
    .sort(
      (a, b) =>
        WORKLOADS.indexOf(a.workload) - WORKLOADS.indexOf(b.workload) ||
        a.players - b.players ||
        SERVERS.indexOf(a.server) - SERVERS.indexOf(b.server),
    )
    .map((run) =>
      summariseRun(
        run,
        lines.filter((line) => sameRun(line.asked, run)),
      ),
    );
}

/**
 * Figures are medians of the repeats that finished, well or not.
 * @param {Run} run
 * @param {Line[]} repeats
 */
function summariseRun({ server, workload, players }, repeats) {
  const finished = repeats.filter((line) => line.error === undefined);
  /** @param {(line: Line) => number | null | undefined} figure */
  const all = (figure) => finished.flatMap((line) => figure(line) ?? []).sort((a, b) => a - b);
  const cores = all((line) => line.cpu_cores);
  const troubles = repeats.flatMap((line) => trouble(line) ?? []);
  const share = repeats.length > 1 ? `in ${troubles.length} of ${repeats.length} runs; one: ` : '';
  return {
    server,
    workload,
    players,
    runs: finished.length,
    cores: median(cores),
    leastCores: cores.at(0),
    mostCores: cores.at(-1),
    botsCores: median(all((line) => line.bots_cpu_cores)),
    rssMb: median(all((line) => line.rss_mb)),
    bytesPerSecond: median(all((line) => line.bytes_per_client_s)),
    bytesPerUpdate: median(all((line) => line.bytes_per_update)),
    rateHz: median(all(rateHz)),
    gapP99Ms: median(all((line) => line.gap_p99_ms)),
    /** Whether some repeat finished without doing all the work, which taints the medians. */
    fellShort: finished.some((line) => trouble(line) !== undefined),
    trouble: troubles.length > 0 ? share + troubles.at(-1) : undefined,
  };
}

/** @param {number[]} sorted */
function median(sorted) {
  const low = sorted[Math.floor((sorted.length - 1) / 2)];
  const high = sorted[Math.floor(sorted.length / 2)];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

/**
 * How often a witness heard of each player that it should have. In a crowd that is everyone, so a
 * server gains nothing by leaving some out of view.
 * @param {Line} line
 */
function rateHz({ asked, updates_per_client_s: updates, in_range_mean, visible_mean }) {
  if (updates === undefined) return undefined;
  const others = asked.workload === 'field' ? (in_range_mean ?? visible_mean) : asked.players - 1;
  return others ? updates / others : 0;
}

/**
 * Why a run is not a plain measure of its workload, if it is not.
 * @param {Line} line
 */
function trouble(line) {
  if (line.error !== undefined) return `failed: ${line.error}`;
  const { server, workload, players, bytes_per_client_s: bytesAsked = 0 } = line.asked;
  const { cpu_cores: cores = 0, bytes_per_client_s: bytes = 0, inputs_per_client_s: inputs } = line;
  const why = (line.failures ?? []).filter(
    (failure) => !(workload === 'crowd-lifted' && OVER_BYTE_BOUND.test(failure)),
  );
  const rate = rateHz(line);
  const budgeted = server === 'throng' && workload === 'crowd'; // Far players are slower by design.
  const slow = !budgeted && rate !== undefined && rate < LEAST_SHARE * RATE_HZ;
  const saturated = cores >= FULL_CORES;

  if (rate !== undefined && (slow || saturated)) why.unshift(`delivered ${rate.toFixed(1)} Hz`);
  if (saturated) why.unshift('saturated its core');
  if (server !== 'throng' && (line.players ?? players) < players) {
    why.push(`kept only ${line.players} players`);
  }
  if (bytes < LEAST_SHARE * bytesAsked) why.push(`sent ${bytes} of ${bytesAsked} B/s`);
  if (inputs !== undefined && inputs < LEAST_SHARE * RATE_HZ) {
    why.push(`read ${inputs} of ${RATE_HZ} inputs a second`);
  }
  if (why.length === 0) return undefined;
  if ((line.bots_cpu_cores ?? 0) > FULL_BOTS_CORES) why.push('its bots filled their own core');
  return why.join('; ');
}

/** @typedef {{ value: number, against: Row, fellShort: boolean }} Ratio */

/**
 * Throng over the floor and over the better peer, for each load. The better peer is chosen for each
 * figure.
 * @param {Row[]} rows
 */
export function ratios(rows) {
  return rows
    .filter((row) => row.server === 'throng')
    .map((throng) => {
      const others = rows.filter((row) => row !== throng && sameLoad(row, throng));
      const floor = others.filter((row) => row.server === 'floor');
      const peers = others.filter((row) => row.server !== 'floor');
      return {
        throng,
        floorCores: overLeast(throng, floor, 'cores'),
        peerCores: overLeast(throng, peers, 'cores'),
        peerBytes: overLeast(throng, peers, 'bytesPerUpdate'),
      };
    })
    .filter(({ floorCores, peerCores }) => floorCores ?? peerCores);
}

/** @type {(throng: Row, others: Row[], figure: 'cores' | 'bytesPerUpdate') => Ratio | undefined} */
function overLeast(throng, others, figure) {
  const ours = throng[figure];
  const least = Math.min(...others.map((row) => row[figure] || Infinity));
  const against = others.find((row) => row[figure] === least);
  if (ours === undefined || !against) return undefined;
  return { value: ours / least, against, fellShort: throng.fellShort || against.fellShort };
}

/**
 * What 1,000 more players cost Throng in `field`, from each count to the next.
 * @param {Row[]} rows
 */
export function growth(rows) {
  const steps = rows.filter(
    (row) => row.server === 'throng' && row.workload === 'field' && row.runs > 0,
  );
  return steps.flatMap((to, i) => {
    const from = steps[i - 1];
    if (!from) return [];
    /** @param {'cores' | 'rssMb'} figure */
    const added = (figure) =>
      (1000 * ((to[figure] ?? NaN) - (from[figure] ?? NaN))) / (to.players - from.players);
    return [{ from, to, cores: added('cores'), rssMb: added('rssMb') }];
  });
}
