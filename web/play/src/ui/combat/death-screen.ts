import type { GameClient, Verdict } from '@throng/client';
import { byId, setText } from '../dom.js';
import { fullName } from '../relations.js';
import { shortTime } from './bar.js';

export class DeathScreen {
  readonly #root = byId('death', HTMLElement);
  readonly #button = byId('respawn', HTMLButtonElement);
  readonly #killer = byId('killer', HTMLElement);

  constructor(
    private readonly game: GameClient,
    report: (action: Promise<Verdict>) => void,
  ) {
    this.#killer.replaceChildren();
    this.#button.onclick = () => report(game.respawn());
    game.on('cue', ({ kind, source, target }) => {
      if (kind !== 'died' || target !== game.self) return;
      setText(this.#killer, source && source !== target ? `Slain by ${fullName(source)}` : '');
    });
  }

  draw(): void {
    const { self, zoneTimeMs } = this.game;
    this.#root.hidden = self.health > 0;
    const waitMs = self.health > 0 ? Infinity : (self.status?.respawnAtMs ?? 0) - zoneTimeMs;
    const wasDisabled = this.#button.disabled;
    this.#button.disabled = waitMs > 0;
    if (this.#root.hidden) return;
    setText(this.#button, waitMs > 0 ? `Respawn in ${shortTime(waitMs)}` : 'Respawn');
    if (wasDisabled && waitMs <= 0) this.#button.focus();
  }
}
