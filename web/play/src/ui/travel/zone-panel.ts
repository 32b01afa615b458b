import type { GameClient, Layers, Verdict } from '@throng/client';
import { byId, element, feed, setText } from '../dom.js';

const REFRESH_MS = 3000;

/** Where the player is, and the ways out that need no walk: another layer, or back from a dungeon. */
export class ZonePanel {
  readonly #root = byId('zone', HTMLElement);
  readonly #picker = byId('layer-picker', HTMLDetailsElement);
  readonly #list = byId('layers', HTMLElement);
  readonly #banner = feed(byId('arrival', HTMLElement), 1);
  /** By layer. They are kept, so that a refresh takes neither a click nor the focus. */
  #buttons = new Map<number, HTMLButtonElement>();
  readonly #timer = setInterval(() => void (this.#picker.open && this.#ask()), REFRESH_MS);

  constructor(
    private readonly game: GameClient,
    private readonly report: (action: Promise<Verdict>) => void,
  ) {
    const { layer, instance } = game.zone;
    const leave = byId('leave-instance', HTMLButtonElement);
    leave.hidden = instance === undefined;
    leave.onclick = () => report(game.leaveInstance());
    this.#root.hidden = this.#picker.hidden = true;
    this.#picker.open = false;
    this.#picker.ontoggle = () => void (this.#picker.open && this.#ask());
    if (layer === undefined) return;
    setText(byId('layer', HTMLElement), `Layer ${layer}`);
    void this.#ask();
  }

  /** @param remark why the player is here and not elsewhere, if there is a reason */
  announce(title: string, remark: string): void {
    setText(byId('zone-name', HTMLElement), title);
    this.#root.hidden = false;
    const banner = element('div', element('strong', title), element('bdi', remark));
    banner.classList.toggle('diverted', remark !== '');
    this.#banner(banner);
  }

  close(): void {
    clearInterval(this.#timer);
  }

  async #ask(): Promise<void> {
    const answer = await this.game.layers();
    if (answer && this.game.state !== 'closed') this.#show(answer);
  }

  #show({ layers, capacity }: Layers): void {
    this.#picker.hidden = capacity === 0;
    const entries = layers.map(({ number, players }) => {
      const button = this.#buttons.get(number) ?? element('button');
      const here = number === this.game.zone.layer;
      const full = players >= capacity;
      button.replaceChildren(`Layer ${number} `, element('small', `${players} of ${capacity}`));
      button.disabled = here || full;
      button.ariaCurrent = here ? 'true' : null;
      button.onclick = () => this.report(this.game.switchLayer(number));
      return [number, button] as const;
    });
    const before = [...this.#buttons.keys()].join();
    this.#buttons = new Map(entries);
    if ([...this.#buttons.keys()].join() !== before)
      this.#list.replaceChildren(...this.#buttons.values());
  }
}
