import { VIEW_RADIUS } from './workload.js';

/** @import { StateView } from "@colyseus/schema" */
/** @import { Walker } from "./walker.js" */

const CELL = VIEW_RADIUS / 2;

/** Keeps each walker's StateView equal to the walkers in range, touching only the differences. */
export class Interest {
  /**
   * @param {number} side Of the ground, in metres.
   * @param {number} capacity Ids are below this.
   */
  constructor(side, capacity) {
    this.width = Math.floor(side / CELL) + 1;
    /** @type {Walker[][]} */
    this.cells = Array.from({ length: this.width ** 2 }, () => []);
    this.marks = new Float64Array(capacity);
    this.stamp = 0;
    /** @type {Walker[]} */
    this.spare = [];
  }

  /** @param {Walker[]} walkers */
  index(walkers) {
    for (const cell of this.cells) cell.length = 0;
    for (const w of walkers) {
      this.cells[Math.floor(w.y / CELL) * this.width + Math.floor(w.x / CELL)].push(w);
    }
  }

  /** @param {Walker} walker */
  refresh(walker) {
    const { cells, marks, width } = this;
    const { x, y, seen: before } = walker;
    const view = /** @type {StateView} */ (walker.view);
    const held = ++this.stamp;
    const kept = ++this.stamp;
    for (const other of before) marks[other.id] = held;

    const now = this.spare;
    const left = Math.max(0, Math.floor((x - VIEW_RADIUS) / CELL));
    const right = Math.min(width - 1, Math.floor((x + VIEW_RADIUS) / CELL));
    const top = Math.max(0, Math.floor((y - VIEW_RADIUS) / CELL));
    const bottom = Math.min(width - 1, Math.floor((y + VIEW_RADIUS) / CELL));
    let count = 0;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (const other of cells[row * width + column]) {
          const dx = other.x - x;
          const dy = other.y - y;
          if (dx * dx + dy * dy > VIEW_RADIUS * VIEW_RADIUS) continue;
          if (marks[other.id] !== held) view.add(other.player);
          marks[other.id] = kept;
          now[count++] = other;
        }
      }
    }
    now.length = count;

    // One who has left the room is already out of every view.
    for (const other of before) {
      if (marks[other.id] === held && !other.gone) view.remove(other.player);
    }
    walker.seen = now;
    this.spare = before;
  }
}
