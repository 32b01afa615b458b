import { DynamicDrawUsage, InstancedInterleavedBuffer, InterleavedBufferAttribute } from 'three';
import type { InstancedBufferGeometry } from 'three';

/** The attributes of instances that are written afresh in each frame. */
export class Instances {
  floats = new Float32Array(0);
  count = 0;
  readonly #stride: number;
  #buffer: InstancedInterleavedBuffer | undefined;

  /** @param layout how many floats each attribute has, in order */
  constructor(
    private readonly geometries: readonly InstancedBufferGeometry[],
    private readonly layout: Readonly<Record<string, number>>,
  ) {
    this.#stride = Object.values(layout).reduce((sum, size) => sum + size);
  }

  /** Makes room for one more, and returns where in `floats` it starts. */
  add(): number {
    const at = this.count++ * this.#stride;
    if (at === this.floats.length) this.#grow();
    return at;
  }

  /** Hands this frame's instances to the graphics and starts on the next. Returns whether there are any. */
  flush(): boolean {
    const { count } = this;
    this.count = 0;
    for (const geometry of this.geometries) geometry.instanceCount = count;
    if (count === 0 || !this.#buffer) return false;
    this.#buffer.addUpdateRange(0, count * this.#stride);
    this.#buffer.needsUpdate = true;
    return true;
  }

  #grow(): void {
    const floats = new Float32Array(Math.max(2 * this.floats.length, 16 * this.#stride));
    floats.set(this.floats);
    this.floats = floats;
    this.#buffer = new InstancedInterleavedBuffer(floats, this.#stride).setUsage(DynamicDrawUsage);
    for (const geometry of this.geometries) {
      geometry.dispose(); // three.js otherwise keeps to the capacity that it first saw.
      let offset = 0;
      for (const [name, size] of Object.entries(this.layout)) {
        geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, size, offset));
        offset += size;
      }
    }
  }
}
