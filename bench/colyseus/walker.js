import { schema, t } from '@colyseus/schema';
import { SPEED, seeded } from './workload.js';

/** @import { StateView } from "@colyseus/schema" */
/** @import { Ground } from "./workload.js" */

// Both axes share one field, so a move is one change to track and to encode.
export const Player = schema({ position: t.uint32() }, 'Player');

/** The simulated player. It is kept out of the schema, which is written once a patch. */
export class Walker {
  /**
   * @param {number} id
   * @param {Ground} world
   * @param {StateView | undefined} view None if everyone sees everyone.
   */
  constructor(id, world, view) {
    const random = seeded(2 * id);
    this.id = id;
    this.world = world;
    do {
      this.x = random() * world.side;
      this.y = random() * world.side;
    } while (!world.contains(this.x, this.y));
    this.heading = 0;
    this.vx = SPEED;
    this.vy = 0;
    this.player = new Player({ position: world.pack(this.x, this.y) });
    this.view = view;
    /** @type {Walker[]} */
    this.seen = [];
    this.gone = false;
  }

  /** @param {number} heading In 65,536ths of a turn. */
  steer(heading) {
    // A repeated heading must not undo a turn at the boundary.
    if (heading === this.heading) return;
    this.heading = heading;
    const angle = (heading / 0x10000) * 2 * Math.PI;
    this.vx = SPEED * Math.cos(angle);
    this.vy = SPEED * Math.sin(angle);
  }

  /** @param {number} dt Seconds. */
  step(dt) {
    if (this.advance(dt)) return;
    this.vx = -this.vx;
    this.vy = -this.vy;
    this.advance(dt);
  }

  /** @param {number} dt Seconds. */
  advance(dt) {
    const x = this.x + this.vx * dt;
    const y = this.y + this.vy * dt;
    if (!this.world.contains(x, y)) return false;
    this.x = x;
    this.y = y;
    return true;
  }
}
