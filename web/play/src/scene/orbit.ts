import type { Pose } from '@throng/client';
import { MathUtils, type Camera } from 'three';

const EYE_METRES = 1.7;

/** A third-person camera that circles the player. */
export class Orbit {
  #pitch = 0.27;
  #distanceMetres = 9;

  /** @param yaw the way that the camera looks, as a facing */
  constructor(public yaw: number) {}

  turn(yaw: number, pitch: number): void {
    this.yaw += yaw;
    this.#pitch = MathUtils.clamp(this.#pitch + pitch, 0, 1.45);
  }

  zoom(amount: number): void {
    this.#distanceMetres = MathUtils.clamp(this.#distanceMetres * Math.exp(amount), 3, 90);
  }

  place(camera: Camera, { x, y, z }: Pose): void {
    const behind = this.#distanceMetres * Math.cos(this.#pitch);
    const above = this.#distanceMetres * Math.sin(this.#pitch);
    // Trail a jump a little, so that it is the figure that rises and not the world that sinks.
    const eye = y - Math.min(y, 1.5) * 0.7 + EYE_METRES;
    camera.position.set(
      x - behind * Math.sin(this.yaw),
      eye + above,
      z - behind * Math.cos(this.yaw),
    );
    camera.lookAt(x, eye, z);
  }
}
