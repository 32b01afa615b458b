import type { GameMap, Pose } from '@throng/client';
import { MathUtils, Vector3, type Camera } from 'three';

const EYE_METRES = 1.6;
/** The room that the camera keeps from walls, the ground and water. */
const ROOM_METRES = 0.3;
const EASING_PER_SECOND = 5;
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y, z: 0 })));

/** A third-person camera that circles the player, and comes closer when something is in the way. */
export class Orbit {
  #pitch = 0.27;
  #distanceMetres = 9;
  /** The share of the distance that is clear. */
  #clear = 1;
  #feetY: number | undefined;

  /** @param yaw the way that the camera looks, as a facing */
  constructor(public yaw: number) {}

  turn(yaw: number, pitch: number): void {
    this.yaw += yaw;
    this.#pitch = MathUtils.clamp(this.#pitch + pitch, -0.3, 1.45);
  }

  zoom(amount: number): void {
    this.#distanceMetres = MathUtils.clamp(this.#distanceMetres * Math.exp(amount), 3, 90);
  }

  place(camera: Camera, { x, y, z }: Pose, map: GameMap, seconds: number): void {
    const ease = 1 - Math.exp(-EASING_PER_SECOND * seconds);
    // Trail a jump a little, so that it is the figure that rises and not the world that sinks.
    this.#feetY = MathUtils.clamp(MathUtils.lerp(this.#feetY ?? y, y, ease), y - 1, y + 0.2);
    const water = (map.waterAt(x, z) ?? -Infinity) + 2 * ROOM_METRES;
    const eye = new Vector3(x, Math.max(this.#feetY + EYE_METRES, water), z);
    const ceiling = map.raycast({ x, y: y + 0.5, z }, { x, y: eye.y + ROOM_METRES, z });
    if (ceiling) eye.y = ceiling.y - ROOM_METRES;

    const behind = this.#distanceMetres * Math.cos(this.#pitch);
    const wanted = camera.position.set(
      x - behind * Math.sin(this.yaw),
      Math.max(eye.y + this.#distanceMetres * Math.sin(this.#pitch), water),
      z - behind * Math.cos(this.yaw),
    );
    camera.lookAt(eye);

    const clear = clearShare(eye, camera, map);
    this.#clear = Math.min(MathUtils.lerp(this.#clear, clear, ease), clear);
    wanted.lerp(eye, 1 - this.#clear);
  }
}

/** How far from the eye toward the camera all four corners of the lens can go. */
function clearShare(eye: Vector3, camera: Camera, map: GameMap): number {
  const metres = eye.distanceTo(camera.position);
  let share = 1;
  for (const corner of CORNERS) {
    const end = new Vector3().copy(corner).multiplyScalar(ROOM_METRES);
    end.applyQuaternion(camera.quaternion).add(camera.position);
    const hit = map.raycast(eye, end);
    if (hit) share = Math.min(share, (eye.distanceTo(hit) - ROOM_METRES) / metres);
  }
  return Math.max(share, 0);
}
