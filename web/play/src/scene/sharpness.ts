const WINDOW_MS = 1000;
const SLOW_FRAME_MS = 40;
const FAST_FRAME_MS = 18;
const LEAST = 0.5;

/** Trades pixels, and then distance, for frames where the graphics are weak. */
export class Sharpness {
  /** The share of the screen's resolution to draw at. */
  scale = 1;
  /** Whether even the least resolution was too slow, so that less of the land should be drawn. */
  shortSighted = false;
  #sinceMs: number | undefined;
  #frames = 0;

  /** Counts a frame, and returns whether `scale` changed. */
  frame(nowMs: number): boolean {
    const spanMs = nowMs - (this.#sinceMs ??= nowMs);
    this.#frames++;
    if (spanMs < WINDOW_MS) return false;

    const frameMs = spanMs / this.#frames;
    const before = this.scale;
    if (frameMs > SLOW_FRAME_MS && before === LEAST) this.shortSighted = true;
    if (frameMs < FAST_FRAME_MS && before === 1) this.shortSighted = false;
    if (frameMs > SLOW_FRAME_MS) this.scale = Math.max(before - 0.25, LEAST);
    if (frameMs < FAST_FRAME_MS) this.scale = Math.min(before + 0.125, 1);
    this.#sinceMs = nowMs;
    this.#frames = 0;
    return this.scale !== before;
  }
}
