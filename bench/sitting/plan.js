// Which runs a sitting makes.

export const SERVERS = /** @type {const} */ (['throng', 'colyseus', 'minestom', 'floor']);
export const WORKLOADS = /** @type {const} */ (['field', 'crowd', 'crowd-lifted']);

/** Enough for 2,000 players to have everyone at 10 Hz. */
export const LIFTED_BUDGET_BYTES_S = 600_000;

/**
 * @typedef {(typeof SERVERS)[number]} Server
 * @typedef {(typeof WORKLOADS)[number]} Workload
 * @typedef {{ workload: Workload, players: number }} Load
 * @typedef {Load & { server: Server }} Run
 *
 * @typedef {object} Choice What is left out is as in the default plan.
 * @property {Server[]} [servers]
 * @property {Workload[]} [workloads]
 * @property {number[]} [players]
 */

/** @type {Record<Server, string>} */
export const NAMES = {
  throng: 'Throng',
  colyseus: 'Colyseus',
  minestom: 'Minestom',
  floor: 'the floor',
};

/** @type {Record<Workload, number[]>} */
const USUAL_PLAYERS = { field: [500, 1000, 5000, 10_000], crowd: [7000], 'crowd-lifted': [2000] };

/** Each peer fills its core at a little over 1,000 players in `field`. */
const MOST_PLAYERS_FOR_PEERS = 2000;

/**
 * @param {Load} load
 * @returns {readonly Server[]}
 */
function usualServers({ workload, players }) {
  if (workload === 'crowd-lifted') return ['throng', 'colyseus'];
  return workload === 'field' && players <= MOST_PLAYERS_FOR_PEERS ? SERVERS : ['throng', 'floor'];
}

/**
 * One round. The servers of a load run one after another, so that a drift of the machine falls on
 * all alike, and Throng is first, since the floor is given its traffic.
 * @param {Choice} choice
 * @returns {Run[]}
 */
export function plan({ servers, workloads, players }) {
  return (workloads ?? (players ? /** @type {const} */ (['field']) : WORKLOADS))
    .flatMap((workload) =>
      (players ?? USUAL_PLAYERS[workload]).map((count) => ({ workload, players: count })),
    )
    .flatMap((load) =>
      (servers && players ? SERVERS : usualServers(load))
        .filter((server) => servers?.includes(server) ?? true)
        .map((server) => ({ server, ...load })),
    );
}

/** @type {(a: Load, b: Load) => boolean} */
export const sameLoad = (a, b) => a.workload === b.workload && a.players === b.players;

/** @type {(a: Run, b: Run) => boolean} */
export const sameRun = (a, b) => a.server === b.server && sameLoad(a, b);
