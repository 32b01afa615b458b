import type { Point } from '@throng/client';
import { OrthographicCamera, WebGLRenderTarget, type Scene, type WebGLRenderer } from 'three';
import { air, BOUNDLESS } from './air.js';
import { LAYER } from './meshes.js';

const PIXELS = 384;
/** In a dungeon the picture is taken from under the roof. */
const HEADROOM_METRES = { outdoors: 500, dungeon: 2.2 };

/** The land from above. X grows to the right of the image, and Z toward its top. */
export interface TopPicture {
  readonly image: ImageBitmap;
  readonly x: number;
  readonly z: number;
  readonly halfSide: number;
  /** How much of it to show round the player. The rest is for walking into. */
  readonly rangeMetres: number;
}

/** Takes the minimap's picture. */
export class TopView {
  picture: TopPicture | undefined;
  readonly #target = new WebGLRenderTarget(PIXELS, PIXELS);
  #clearings = 0;

  /** Also drops a picture that is still being taken. */
  clear(): void {
    this.#clearings++;
    this.picture?.image.close();
    this.picture = undefined;
  }

  async draw(
    renderer: WebGLRenderer,
    scene: Scene,
    focus: Point,
    { rangeMetres, halfSide }: Pick<TopPicture, 'rangeMetres' | 'halfSide'>,
  ): Promise<void> {
    const { x, y, z } = focus;
    const [clearings, dungeon] = [this.#clearings, air.dungeon.value];
    const camera = new OrthographicCamera(-halfSide, halfSide, halfSide, -halfSide);
    camera.position.set(x, y + HEADROOM_METRES[dungeon ? 'dungeon' : 'outdoors'], z);
    camera.rotation.x = -Math.PI / 2;
    camera.layers.set(LAYER.onMinimap);

    const [reach, haze] = [air.reach.value, air.hazeMetres.value];
    air.reach.value = air.hazeMetres.value = BOUNDLESS;
    air.dungeon.value = false;
    renderer.setRenderTarget(this.#target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    [air.reach.value, air.hazeMetres.value] = [reach, haze];
    air.dungeon.value = dungeon;

    const pixels = new Uint8Array(4 * PIXELS * PIXELS);
    await renderer.readRenderTargetPixelsAsync(this.#target, 0, 0, PIXELS, PIXELS, pixels);
    const image = await createImageBitmap(
      new ImageData(new Uint8ClampedArray(pixels.buffer), PIXELS),
    );
    const stale = clearings !== this.#clearings;
    (stale ? image : this.picture?.image)?.close();
    if (!stale) this.picture = { image, x, z, halfSide, rangeMetres };
  }
}
