import type { Entity, GameClient } from '@throng/client';
import { Figure } from './figure.js';

/** Names and effects are drawn for those within this distance of the player. */
const NEAR_METRES = 36;
/** However dense the crowd, no more than this many count as near. */
const MAX_NEAR = 96;
const REVIEW_SECONDS = 0.2;
/** How long someone stays undrawn for want of a descriptor, so that no wolf starts as a person. */
const UNDESCRIBED_SECONDS = 0.6;

/** A figure for the player and for everyone in view. */
export class Troupe {
  readonly own: Figure;
  /** The nearest others that are described, nearest first. It is a few frames old. */
  near: readonly Entity[] = [];
  readonly #figures = new Map<Entity, Figure>();
  /** For each that is not yet drawn, the seconds that it has waited. */
  readonly #waiting = new Map<Entity, number>();
  #reviewInSeconds = 0;

  constructor(private readonly game: GameClient) {
    this.own = new Figure(game.self, { own: true });
    this.#figures.set(game.self, this.own);
    game.on('spawn', (entity) => this.#waiting.set(entity, 0));
    game.on('despawn', (entity) => {
      this.#waiting.delete(entity);
      this.#figures.delete(entity);
      if (this.near.includes(entity)) this.near = this.near.filter((other) => other !== entity);
    });
  }

  get figures(): ReadonlyMap<Entity, Figure> {
    return this.#figures;
  }

  of(entity: Entity | undefined): Figure | undefined {
    return entity && this.#figures.get(entity);
  }

  animate(seconds: number): void {
    for (const [entity, waited] of this.#waiting) {
      this.#waiting.set(entity, waited + seconds);
      if (!entity.descriptor && waited < UNDESCRIBED_SECONDS) continue;
      this.#waiting.delete(entity);
      this.#figures.set(entity, new Figure(entity));
    }
    for (const figure of this.#figures.values()) figure.animate(seconds);
    this.#reviewInSeconds -= seconds;
    if (this.#reviewInSeconds <= 0) this.#review();
  }

  #review(): void {
    const own = this.game.self.pose;
    const near: { entity: Entity; squared: number }[] = [];
    for (const entity of this.game.entities.values()) {
      const squared = (entity.pose.x - own.x) ** 2 + (entity.pose.z - own.z) ** 2;
      if (entity.descriptor && squared < NEAR_METRES ** 2) near.push({ entity, squared });
    }
    // NPCs come first to the cut, or a crowd of players would hide the monster among them.
    const isNpc = ({ entity }: { entity: Entity }) => Number(entity.descriptor?.npc);
    this.near = near
      .sort((a, b) => isNpc(b) - isNpc(a) || a.squared - b.squared)
      .slice(0, MAX_NEAR)
      .sort((a, b) => a.squared - b.squared)
      .map(({ entity }) => entity);
    this.#reviewInSeconds = REVIEW_SECONDS;
  }
}
