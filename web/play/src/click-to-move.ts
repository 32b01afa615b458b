import type { GameClient, GameMap, Point } from '@throng/client';
import { Plane, Raycaster, Vector2, Vector3, type Ray } from 'three';
import type { Stage } from './scene/stage.js';

const RANGE_METRES = 300;
const EXCUSES = { unreachable: 'There is no way there.', blocked: 'The way is blocked.' };

/** Sends the character to the place under a click, and marks it until the walk is over. */
export class ClickToMove {
  #clicks = 0;

  constructor(
    private readonly game: GameClient,
    private readonly stage: Stage,
    private readonly tell: (message: string) => void,
  ) {}

  async click({ clientX, clientY }: MouseEvent): Promise<void> {
    const { camera, marker } = this.stage;
    const caster = new Raycaster();
    const spot = new Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight);
    caster.setFromCamera(spot, camera);
    const goal = pick(caster.ray, this.game.map);
    if (!goal) return;

    const click = ++this.#clicks;
    marker.position.copy(goal);
    marker.visible = true;
    const outcome = await this.game.moveTo(goal, { run: true });
    if (click !== this.#clicks) return;
    marker.visible = false;
    if (outcome === 'unreachable' || outcome === 'blocked') this.tell(EXCUSES[outcome]);
  }
}

/** The first ground or water that the ray meets. */
function pick(ray: Ray, map: GameMap): Point | undefined {
  const hit = map.raycast(ray.origin, ray.at(RANGE_METRES, new Vector3()));
  const water = hit && map.waterAt(hit.x, hit.z);
  if (!hit || water === undefined || hit.y >= water) return hit;
  return ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -water), new Vector3()) ?? hit;
}
