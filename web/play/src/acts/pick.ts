import type { Drop, Entity, GameClient, GameMap, MapObject, Point } from '@throng/client';
import { Box3, Plane, Ray, Raycaster, Sphere, Vector2, Vector3, type Camera } from 'three';
import type { Troupe } from '../figures/troupe.js';
import { inBox, metresBetween } from '../geometry.js';

const RANGE_METRES = 300;
/** Small things are made easier to hit by this much. */
const SLACK_METRES = 0.2;
const DROP_METRES = 0.4;

/** What is under the pointer. There is at most one of `entity`, `object` and `drop`. */
export interface Picked {
  readonly ground: Point | undefined;
  readonly entity?: Entity;
  readonly object?: MapObject;
  readonly drop?: Drop;
}

export function rayAt({ x, y }: { x: number; y: number }, camera: Camera): Ray {
  const caster = new Raycaster();
  caster.setFromCamera(new Vector2((2 * x) / innerWidth - 1, 1 - (2 * y) / innerHeight), camera);
  return caster.ray;
}

/** The first ground or water that the ray meets. */
export function pickGround(ray: Ray, map: GameMap): Point | undefined {
  const hit = map.raycast(ray.origin, ray.at(RANGE_METRES, new Vector3()));
  const water = hit && map.waterAt(hit.x, hit.z);
  if (!hit || water === undefined || hit.y >= water) return hit;
  return ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -water), new Vector3()) ?? hit;
}

/** Players to whom the character can do nothing are passed over, so that a crowd takes no clicks. */
export function pick(ray: Ray, game: GameClient, troupe: Troupe): Picked {
  const ground = pickGround(ray, game.map);
  let picked: Picked = { ground };
  let nearest = ground ? ray.origin.distanceTo(ground) + SLACK_METRES : RANGE_METRES;
  const consider = (metres: number | undefined, thing: Omit<Picked, 'ground'>) => {
    if (metres === undefined || metres >= nearest) return;
    nearest = metres;
    picked = { ground, ...thing };
  };

  const helps = game.sheet?.abilities.some(({ aim, helpful }) => aim === 'target' && helpful);
  const matters = (other: Entity) =>
    (other.descriptor?.npc ?? false) || game.relationTo(other) === 'hostile' || helps;
  const [sphere, hit] = [new Sphere(), new Vector3()];
  const metresTo = (centre: Point, radius: number) => {
    sphere.center.copy(centre);
    sphere.radius = radius;
    return ray.intersectSphere(sphere, hit)?.distanceTo(ray.origin);
  };
  const considerFigures = (wanted: (other: Entity) => boolean | undefined) => {
    for (const [entity, figure] of troupe.figures) {
      if (entity === game.self || figure.dead || !wanted(entity)) continue;
      consider(metresTo(figure.at(0.5), Math.max(figure.radius, figure.height / 2)), { entity });
    }
  };

  considerFigures(matters);
  for (const drop of game.goods.drops.values()) consider(metresTo(drop, DROP_METRES), { drop });
  for (const object of game.map.objects.values()) {
    if (game.usables.has(object.kind)) consider(metresAlong(ray, object), { object });
  }
  // Someone to trade with hides nothing else.
  const tradeRange = game.goods.economy?.tradeRange;
  if (tradeRange && !(picked.entity ?? picked.object ?? picked.drop)) {
    considerFigures(({ pose }) => metresBetween(game.self.pose, pose) <= tradeRange);
  }
  return picked;
}

function metresAlong(ray: Ray, object: MapObject): number | undefined {
  const { width, height, depth } = object;
  const origin = inBox(ray.origin, object);
  const direction = inBox(ray.at(1, new Vector3()), object).sub(origin);
  const box = new Box3(
    new Vector3(-width / 2, 0, -depth / 2),
    new Vector3(width / 2, height, depth / 2),
  );
  return new Ray(origin, direction)
    .intersectBox(box.expandByScalar(SLACK_METRES), new Vector3())
    ?.distanceTo(origin);
}
