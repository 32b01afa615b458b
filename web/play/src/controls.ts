import type { GameClient } from '@throng/client';
import type { Orbit } from './scene/orbit.js';

const TURN_PER_SECOND = 2.2;
const TILT_PER_SECOND = 1;
const ZOOM_PER_SECOND = 1.6;
const TURN_PER_PIXEL = 0.005;
const ZOOM_PER_PIXEL = 0.001;
/** A pointer that moves farther than this while it is down drags, and does not click. */
const CLICK_PIXELS = 6;

export interface Actions {
  click(event: MouseEvent): void;
  toggleNetwork(): void;
}

/** Turns the keyboard and the pointer into steering and camera moves. Keys go by their place. */
export class Controls {
  readonly #held = new Set<string>();
  readonly #listening = new AbortController();
  #draggedPixels = 0;
  #pushing = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly game: GameClient,
    private readonly orbit: Orbit,
    private readonly actions: Actions,
  ) {
    const options = { signal: this.#listening.signal };
    addEventListener('keydown', (event) => this.#press(event), options);
    addEventListener('keyup', (event) => this.#release(event.code), options);
    // The page hears of no key that is let go while it lacks the focus.
    addEventListener('blur', () => this.#release(...this.#held), options);

    canvas.addEventListener(
      'pointerdown',
      (event) => {
        canvas.setPointerCapture(event.pointerId);
        this.#draggedPixels = 0;
      },
      options,
    );
    canvas.addEventListener(
      'pointermove',
      ({ buttons, movementX, movementY }) => {
        if (!buttons) return;
        this.#draggedPixels += Math.hypot(movementX, movementY);
        orbit.turn(-movementX * TURN_PER_PIXEL, movementY * TURN_PER_PIXEL);
      },
      options,
    );
    canvas.addEventListener(
      'click',
      (event) => {
        if (this.#draggedPixels <= CLICK_PIXELS) actions.click(event);
      },
      options,
    );
    canvas.addEventListener('wheel', ({ deltaY }) => orbit.zoom(deltaY * ZOOM_PER_PIXEL), {
      ...options,
      passive: true,
    });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    canvas.focus();
  }

  apply(seconds: number): void {
    this.orbit.turn(
      this.#axis('ArrowLeft', 'ArrowRight') * TURN_PER_SECOND * seconds,
      this.#axis('ArrowDown', 'ArrowUp') * TILT_PER_SECOND * seconds,
    );
    const zoom = this.#axis('Minus', 'Equal') + this.#axis('NumpadSubtract', 'NumpadAdd');
    this.orbit.zoom(zoom * ZOOM_PER_SECOND * seconds);
    this.#steer();
  }

  close(): void {
    this.#listening.abort();
  }

  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === 'Space' && !(event.target instanceof HTMLButtonElement)) this.game.jump();
    if (event.code === 'KeyN' && !event.repeat) this.actions.toggleNetwork();
    this.#held.add(event.code);
    this.#steer();
  }

  #release(...codes: string[]): void {
    for (const code of codes) this.#held.delete(code);
    this.#steer();
  }

  #steer(): void {
    const ahead = this.#axis('KeyW', 'KeyS');
    const left = this.#axis('KeyA', 'KeyD');
    const wasPushing = this.#pushing;
    this.#pushing = ahead !== 0 || left !== 0;
    if (!this.#pushing && !wasPushing) return; // Any steering would end a click's walk.
    const sin = Math.sin(this.orbit.yaw);
    const cos = Math.cos(this.orbit.yaw);
    this.game.steer({
      x: ahead * sin + left * cos,
      z: ahead * cos - left * sin,
      run: this.#held.has('ShiftLeft') || this.#held.has('ShiftRight'),
    });
  }

  #axis(plus: string, minus: string): number {
    return Number(this.#held.has(plus)) - Number(this.#held.has(minus));
  }
}
