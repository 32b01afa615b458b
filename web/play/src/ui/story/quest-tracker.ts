import type { GameClient, Quest, Verdict } from '@throng/client';
import { byId, element, styled } from '../dom.js';

/** Lists the quests that the character is on. One opens to show its story, and to be abandoned. */
export function trackQuests(game: GameClient, report: (action: Promise<Verdict>) => void): void {
  const root = byId('quests', HTMLElement);
  const list = byId('quest-list', HTMLElement);
  const entries = new Map<string, HTMLDetailsElement>();

  const contents = ({ id, name, description, text, progress, count }: Quest) => {
    const tally = count > 1 ? `${progress} / ${count}` : '';
    const stage = styled('span', 'stage', element('bdi', text), element('b', tally));
    const abandon = element('button', 'Abandon');
    abandon.onclick = () => report(game.abandon(id));
    return [
      element('summary', styled('bdi', 'title', name), stage),
      element('p', description),
      abandon,
    ];
  };

  root.hidden = true;
  list.replaceChildren();
  game.on('quest', (quest) => {
    const entry = entries.get(quest.id) ?? list.appendChild(element('details'));
    entries.set(quest.id, entry);
    entry.replaceChildren(...contents(quest));
    if (quest.state !== 'active') {
      entry.remove();
      entries.delete(quest.id);
    }
    root.hidden = entries.size === 0;
  });
}
