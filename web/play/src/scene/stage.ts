import { Frustum, Matrix4, PerspectiveCamera, Scene, Sphere, WebGLRenderer } from 'three';
import { FigureBatch } from './figure-batch.js';
import { farShape, nearShape } from './figure-shapes.js';
import type { Figure } from './figure.js';
import { meadow } from './meadow.js';
import { Sharpness } from './sharpness.js';

const NEAR_SHAPE_METRES = 24;
const MAX_PIXEL_RATIO = 2;

/** The canvas, and the drawing of one frame on it. */
export class Stage {
  readonly camera = new PerspectiveCamera(50, 1, 0.5, 2000);
  readonly #scene = new Scene();
  readonly #near = new FigureBatch(nearShape());
  readonly #far = new FigureBatch(farShape());
  readonly #halfSide = { value: 500 };
  #sharpness = new Sharpness();

  /** Returns undefined if the browser has no WebGL 2. */
  static open(canvas: HTMLCanvasElement): Stage | undefined {
    const context = canvas.getContext('webgl2', { antialias: true, alpha: false });
    return context ? new Stage(canvas, new WebGLRenderer({ canvas, context })) : undefined;
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly renderer: WebGLRenderer,
  ) {
    this.#scene.add(...meadow(this.#halfSide), ...this.#near.meshes, ...this.#far.meshes);
    this.#fit();
    addEventListener('resize', () => {
      this.#fit();
      renderer.render(this.#scene, this.camera);
    });
  }

  setGround(sizeMetres: number): void {
    this.#halfSide.value = sizeMetres / 2;
  }

  /** Calls `frame` for each frame until `stop`. */
  animate(frame: () => void): void {
    this.renderer.setAnimationLoop((nowMs) => {
      if (this.#sharpness.frame(nowMs)) this.#fit();
      frame();
    });
  }

  stop(): void {
    this.renderer.setAnimationLoop(null);
    this.#sharpness = new Sharpness();
    this.#fit();
  }

  draw(figures: Iterable<Figure>, count: number): void {
    const { camera } = this;
    camera.updateMatrixWorld();
    const lens = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const frustum = new Frustum().setFromProjectionMatrix(lens);
    const bounds = new Sphere(undefined, 2.5); // With room for the shadow.

    this.#near.begin(count);
    this.#far.begin(count);
    for (const figure of figures) {
      bounds.center.set(figure.pose.x, figure.pose.y + 1, figure.pose.z);
      if (!frustum.intersectsSphere(bounds)) continue;
      const near = bounds.center.distanceToSquared(camera.position) < NEAR_SHAPE_METRES ** 2;
      (near ? this.#near : this.#far).add(figure);
    }
    this.#near.end();
    this.#far.end();
    this.renderer.render(this.#scene, camera);
  }

  #fit(): void {
    this.renderer.setPixelRatio(
      Math.min(devicePixelRatio, MAX_PIXEL_RATIO) * this.#sharpness.scale,
    );
    this.renderer.setSize(innerWidth, innerHeight, false);
    this.camera.aspect = innerWidth / innerHeight;
    this.camera.updateProjectionMatrix();
  }
}
