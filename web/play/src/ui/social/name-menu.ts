import type { GameClient } from '@throng/client';
import type { ChatBox } from '../chat/chat-box.js';
import { byId, element, rove } from '../dom.js';
import { contactChoices, partyChoices, recruitChoices, type Choice } from './choices.js';

const GAP_PIXELS = 4;

/** What can be done about a player, wherever its name is shown. */
export class NameMenu {
  readonly #root = byId('name-menu', HTMLElement);

  constructor(
    private readonly game: GameClient,
    private readonly chat: ChatBox,
  ) {
    const root = this.#root;
    root.onkeydown = (event) => rove(event, root);
    root.oncontextmenu = (event) => event.preventDefault();
    // It closes as the focus leaves, which in Safari a press on one of its buttons would do.
    root.onmousedown = (event) => event.preventDefault();
  }

  /** @param more what the place where the name is shown adds */
  open(anchor: HTMLElement, name: string, more: readonly Choice[] = []): void {
    const { game, chat } = this;
    const item = (label: string, press: () => unknown) => {
      const button = Object.assign(element('button', element('bdi', label)), { role: 'menuitem' });
      button.onblur = ({ relatedTarget }) =>
        this.#root.contains(relatedTarget as Node | null) || this.close();
      button.onclick = ({ detail }) => {
        (detail === 0 ? anchor : byId('world', HTMLElement)).focus();
        this.close();
        press();
      };
      return button;
    };
    const items = (choices: readonly Choice[]) =>
      choices.map(([label, run]) => item(label, () => this.#run(run)));

    const other = name !== game.self.name;
    const whisper = other ? [item('Whisper', () => chat.whisper(name))] : [];
    const groups = [
      [...whisper, ...items(partyChoices(game, name))],
      items(more.length > 0 || !other ? more : recruitChoices(game, name)),
      items(other ? contactChoices(game, name) : []),
    ].filter((group) => group.length > 0);
    if (groups.length === 0) return;
    this.#root.ariaLabel = name;
    this.#root.replaceChildren(
      element('bdi', name),
      ...groups.map((group) => Object.assign(element('div', ...group), { role: 'group' })),
    );
    this.#root.hidden = false;
    this.#placeBeside(anchor);
    groups[0]?.[0]?.focus();
  }

  close(): void {
    this.#root.hidden = true;
  }

  async #run(run: Choice[1]): Promise<void> {
    const verdict = await run();
    if (verdict) await this.chat.report(Promise.resolve(verdict));
  }

  #placeBeside(anchor: HTMLElement): void {
    const { left, right, top } = anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = this.#root;
    const fits = right + width + 2 * GAP_PIXELS <= innerWidth;
    const x = fits ? right + GAP_PIXELS : left - width - GAP_PIXELS;
    const y = Math.min(top, innerHeight - height - GAP_PIXELS);
    style.left = `${Math.max(x, GAP_PIXELS).toFixed(0)}px`;
    style.top = `${Math.max(y, GAP_PIXELS).toFixed(0)}px`;
  }
}
