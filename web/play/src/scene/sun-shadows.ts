import type { Point } from '@throng/client';
import { DepthTexture, DoubleSide, LessEqualCompare, LinearFilter } from 'three';
import {
  MeshBasicMaterial,
  OrthographicCamera,
  RedFormat,
  Vector3,
  WebGLRenderTarget,
} from 'three';
import type { Scene, WebGLRenderer } from 'three';
import { air } from './air.js';
import { LAYER } from './meshes.js';

const PIXELS = 2048;
const HALF_SIDE_METRES = 112;
const DEPTH_METRES = 400;

/** The shadows of what stands still, so they need not be drawn for each frame. */
export class SunShadows {
  readonly #target = new WebGLRenderTarget(PIXELS, PIXELS, { format: RedFormat });
  readonly #material = new MeshBasicMaterial({ colorWrite: false, side: DoubleSide });
  readonly #camera = new OrthographicCamera();

  constructor() {
    const depths = new DepthTexture(PIXELS, PIXELS);
    depths.compareFunction = LessEqualCompare;
    depths.minFilter = depths.magFilter = LinearFilter;
    this.#target.depthTexture = depths;

    const camera = this.#camera;
    camera.left = camera.bottom = -HALF_SIDE_METRES;
    camera.right = camera.top = HALF_SIDE_METRES;
    [camera.near, camera.far] = [-DEPTH_METRES, DEPTH_METRES];
    camera.updateProjectionMatrix();
    camera.lookAt(air.sun.value.clone().negate());
    camera.layers.set(LAYER.castsShadow);
  }

  draw(renderer: WebGLRenderer, scene: Scene, focus: Point): void {
    const camera = this.#camera;
    // Move by whole pixels, or the edge of every shadow would shift.
    const pixelMetres = (2 * HALF_SIDE_METRES) / PIXELS;
    const seen = new Vector3().copy(focus).applyQuaternion(camera.quaternion.clone().invert());
    seen.divideScalar(pixelMetres).round().multiplyScalar(pixelMetres);
    camera.position.copy(seen.applyQuaternion(camera.quaternion));

    scene.overrideMaterial = this.#material;
    renderer.setRenderTarget(this.#target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    scene.overrideMaterial = null;
    air.shadowMap.value = this.#target.depthTexture;
    air.toShadowMap.value.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  }
}
