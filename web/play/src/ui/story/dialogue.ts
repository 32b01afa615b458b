import type { GameClient, Verdict } from '@throng/client';
import { byId, element, setText } from '../dom.js';

/** Shows each page of a talk, with a button for each answer. */
export function showDialogue(game: GameClient, report: (action: Promise<Verdict>) => void): void {
  const root = byId('dialogue', HTMLElement);
  const answer = (text: string, choice?: number) => {
    const key = Object.assign(element('kbd', String((choice ?? 0) + 1)), { ariaHidden: 'true' });
    const button = element('button', key, element('bdi', text));
    button.onclick = () => report(game.choose(choice));
    return button;
  };

  root.hidden = true;
  byId('end-dialogue', HTMLElement).onclick = () => void game.choose();
  game.on('dialogue', (page) => {
    root.hidden = !page;
    if (!page) return;
    setText(byId('speaker', HTMLElement), page.npc?.name ?? '');
    setText(byId('speech', HTMLElement), page.text);
    const answers = page.choices.length > 0 ? page.choices.map(answer) : [answer('Goodbye.')];
    byId('answers', HTMLElement).replaceChildren(...answers);
  });
}
