import type { GameClient, MoveOutcome, Point } from '@throng/client';
import type { Object3D } from 'three';

const EXCUSES = { unreachable: 'There is no way there.', blocked: 'The way is blocked.' };
/** How often to set out again after someone who has moved on. */
const MAX_LEGS = 5;

/** Something to do on coming near enough to a place, which may move. */
export interface Errand {
  readonly place: Point;
  near(): boolean;
  act(): void;
}

/** Sends the character somewhere by the server's paths. */
export class Walker {
  #walks = 0;
  #errand: Errand | undefined;

  constructor(
    private readonly game: GameClient,
    private readonly marker: Object3D,
    private readonly tell: (message: string) => void,
  ) {}

  /** The goal is marked until the walk is over. */
  async goTo(goal: Point): Promise<void> {
    const walk = this.#start(undefined);
    this.marker.position.copy(goal);
    this.marker.visible = true;
    const outcome = await this.game.moveTo(goal, { run: true });
    if (walk === this.#walks) this.#finish(outcome);
  }

  async run(errand: Errand): Promise<void> {
    const walk = this.#start(errand);
    this.update();
    for (let leg = 1; walk === this.#walks; leg++) {
      const outcome = await this.game.moveTo({ ...errand.place }, { run: true });
      if (outcome !== 'cancelled') this.update();
      const over = outcome !== 'arrived' || leg === MAX_LEGS;
      if (over && walk === this.#walks) this.#finish(outcome);
    }
  }

  update(): void {
    const errand = this.#errand;
    if (!errand?.near()) return;
    this.#start(undefined);
    errand.act();
  }

  #start(errand: Errand | undefined): number {
    this.#errand = errand;
    this.marker.visible = false;
    return ++this.#walks;
  }

  #finish(outcome: MoveOutcome): void {
    this.#start(undefined);
    if (outcome === 'unreachable' || outcome === 'blocked') this.tell(EXCUSES[outcome]);
  }
}
