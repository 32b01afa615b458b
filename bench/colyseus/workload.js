// What the server and the bots agree on. docs/benchmarks.md defines the workloads.

export const SPEED = 5; // m/s
export const VIEW_RADIUS = 100; // m
export const TICK_HZ = 30;
export const PATCH_MS = 100;
export const INPUT_MS = 100;

export const ROOM = 'world';
export const HEADING = 0; // Message type. Its payload is a little-endian uint16 fraction of a turn.

/**
 * @typedef {object} Ground Its coordinates run from 0 to `side` metres on both axes.
 * @property {number} side
 * @property {(x: number, y: number) => boolean} contains
 * @property {(x: number, y: number) => number} pack A position as it is sent.
 * @property {(a: number, b: number) => number} distance Metres between two packed positions.
 */

/**
 * @param {string} workload
 * @param {number} players
 * @returns {Ground}
 */
export function ground(workload, players) {
  const crowd = workload === 'crowd';
  const side = crowd ? 100 : Math.sqrt(314 * players);
  // 16 bits an axis: 1 cm up to a side of 655 m (1,366 players), coarser in proportion beyond.
  const unit = Math.max(0.01, side / 0xffff);
  return {
    side,
    contains: crowd
      ? (x, y) => (x - 50) ** 2 + (y - 50) ** 2 <= 50 ** 2
      : (x, y) => x >= 0 && y >= 0 && x <= side && y <= side,
    pack: (x, y) => Math.round(x / unit) * 0x10000 + Math.round(y / unit),
    distance: (a, b) => unit * Math.hypot((a >>> 16) - (b >>> 16), (a & 0xffff) - (b & 0xffff)),
  };
}

/**
 * A player's key in the state. It is sent at each entry into a view, so it is short.
 * @param {number} id
 */
export const keyOf = (id) => id.toString(36);

/**
 * A generator of numbers in [0, 1): a 64-bit linear congruence, scrambled at the start.
 * @param {number} seed
 */
export function seeded(seed) {
  let state = BigInt(seed);
  const next = () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n) / 2 ** 32;
  };
  for (let i = 0; i < 3; i++) {
    next();
    state ^= state >> 29n;
  }
  return next;
}
