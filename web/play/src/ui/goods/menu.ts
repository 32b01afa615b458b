import { byId, element, setText, styled } from '../dom.js';
import { icon, type Picture } from './icons.js';

export interface MenuEntry {
  readonly name: string;
  /** The letter of its key. */
  readonly key: string;
  readonly picture: Picture;
  available(): boolean;
  isOpen(): boolean;
  toggle(): void;
  /** A count that wants the player's attention. */
  badge?(): number;
}

/** A button and a key for each panel that the player can open anywhere. */
export class Menu {
  readonly #buttons;

  constructor(entries: readonly MenuEntry[]) {
    this.#buttons = entries.map((entry) => {
      const badge = styled('b', 'badge');
      const button = element('button', icon(entry.picture), element('kbd', entry.key), badge);
      button.title = `${entry.name} (${entry.key})`;
      button.onclick = () => entry.toggle();
      return { entry, button, badge };
    });
    byId('menu', HTMLElement).replaceChildren(...this.#buttons.map(({ button }) => button));
  }

  press(code: string): void {
    const { entry } = this.#buttons.find(({ entry }) => code === `Key${entry.key}`) ?? {};
    if (entry?.available()) entry.toggle();
  }

  refresh(): void {
    for (const { entry, button, badge } of this.#buttons) {
      const count = entry.badge?.() ?? 0;
      button.hidden = !entry.available();
      button.ariaPressed = String(entry.isOpen());
      button.ariaLabel = count > 0 ? `${entry.name}, ${count} unread` : entry.name;
      setText(badge, count > 0 ? String(count) : '');
    }
  }
}
