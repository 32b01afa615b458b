// What the player can talk to or use, and from how far.
import type { Entity, GameClient, MapObject, Point } from '@throng/client';
import { metresBetween, metresToBox } from '../geometry.js';

/** A little within the server's limit. */
const TALK_METRES = 4.5;
const MARGIN_METRES = 0.3;

export interface Interaction {
  readonly other: Entity | MapObject;
  readonly place: Point;
  readonly label: string;
  /** How much nearer the player must come; less than 0 within reach. */
  gapMetres(): number;
}

export function interactionWith(
  game: GameClient,
  other: Entity | MapObject,
): Interaction | undefined {
  const own = game.self.pose;
  if ('pose' in other) {
    const fighting = game.self.status?.inCombat && game.relationTo(other) !== 'friendly';
    const { talks = false, services = [] } = other.descriptor ?? {};
    if ((!talks && services.length === 0) || other.health === 0 || fighting) return undefined;
    const gapMetres = () => metresBetween(own, other.pose) - TALK_METRES;
    return { other, place: other.pose, label: `Talk to ${other.name ?? ''}`, gapMetres };
  }
  const usable = game.usables.get(other.kind);
  const gapMetres = () => metresToBox(own, other) - (usable?.range ?? 0) + MARGIN_METRES;
  return usable && { other, place: other, label: `Use ${usable.name}`, gapMetres };
}

/** The nearest that is within reach, unless the player is busy or dead. */
export function nearestInteraction(
  game: GameClient,
  near: readonly Entity[],
): Interaction | undefined {
  if (game.dialogue ?? game.using ?? game.self.health === 0) return undefined;
  return [...near, ...game.map.objects.values()]
    .flatMap((other) => interactionWith(game, other) ?? [])
    .filter((interaction) => interaction.gapMetres() <= 0)
    .sort((a, b) => a.gapMetres() - b.gapMetres())[0];
}
