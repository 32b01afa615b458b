import type { Entity, GameClient } from '@throng/client';
import { Vector3, type Camera } from 'three';
import { byId, element } from './dom.js';

const MAX_PLATES = 16;
/** Looking for walls takes time, so a crowd behind one is not searched to its end. */
const MAX_SIGHT_LINES = 32;
const RANGE_METRES = 30;
const HEIGHT_METRES = 2;
/** The room that a plate needs, in pixels, before another may be shown beside it. */
const ROOM = { x: 76, y: 20 };

/** Names over the nearest entities that are on screen, and not behind a wall or a hill. */
export class NamePlates {
  readonly #root = byId('plates', HTMLElement);
  readonly #plates = new Map<Entity, HTMLElement>();
  readonly #point = new Vector3();

  draw(game: GameClient, camera: Camera): void {
    const spots = this.#layOut(game, camera);
    for (const [entity, plate] of this.#plates) {
      if (spots.has(entity)) continue;
      plate.remove();
      this.#plates.delete(entity);
    }
    for (const [entity, { x, y }] of spots) {
      const plate =
        this.#plates.get(entity) ?? this.#root.appendChild(element('bdi', entity.name ?? ''));
      this.#plates.set(entity, plate);
      plate.style.transform = `translate(${x.toFixed(0)}px, ${y.toFixed(0)}px) translate(-50%, -100%)`;
    }
  }

  close(): void {
    this.#root.replaceChildren();
  }

  #layOut(game: GameClient, camera: Camera): Map<Entity, { x: number; y: number }> {
    const own = game.self.pose;
    const near: { entity: Entity; rank: number }[] = [];
    for (const entity of game.entities.values()) {
      const squared = (entity.pose.x - own.x) ** 2 + (entity.pose.z - own.z) ** 2;
      if (entity.name === undefined || squared > RANGE_METRES ** 2) continue;
      // Favour those that have a plate, or plates would flicker between neighbours.
      near.push({ entity, rank: this.#plates.has(entity) ? squared / 2 : squared });
    }

    const spots = new Map<Entity, { x: number; y: number }>();
    let sightLines = 0;
    for (const { entity } of near.sort((a, b) => a.rank - b.rank)) {
      const { pose } = entity;
      const point = this.#point.set(pose.x, pose.y + HEIGHT_METRES, pose.z).project(camera);
      if (Math.max(Math.abs(point.x), Math.abs(point.y), Math.abs(point.z)) > 1) continue;
      const x = ((1 + point.x) / 2) * innerWidth;
      const y = ((1 - point.y) / 2) * innerHeight;
      const crowded = [...spots.values()].some(
        (spot) => Math.abs(spot.x - x) < ROOM.x && Math.abs(spot.y - y) < ROOM.y,
      );
      if (crowded) continue;
      const head = { x: pose.x, y: pose.y + 0.9 * game.rules.height, z: pose.z };
      if (!game.map.raycast(camera.position, head)) spots.set(entity, { x, y });
      if (spots.size === MAX_PLATES || ++sightLines === MAX_SIGHT_LINES) break;
    }
    return spots;
  }
}
