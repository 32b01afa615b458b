import type { Activity } from '@throng/client';
import { element, styled } from '../../dom.js';
import type { Desk } from '../../goods/desk.js';
import { row, type View } from '../../goods/view.js';
import { list } from '../parts.js';
import { clock } from '../words.js';

/** How often the counts of those who wait are asked for, while they are on show. */
const ASK_MS = 15_000;

/** What the group finder offers, or the player's place in it. A game with no activities shows none. */
export class FinderSection {
  /** By activity and role. They outlive the rows, which each answer draws again. */
  readonly #declined = new Set<string>();
  #askedAtMs = -Infinity;

  constructor(private readonly desk: Desk) {
    desk.game.on('search', () => (this.#askedAtMs = -Infinity));
  }

  ask(): void {
    this.#askedAtMs = performance.now();
    void this.desk.game.finder.list();
  }

  build(view: View): HTMLElement {
    const { desk } = this;
    const { finder } = desk.game;
    const waited = () =>
      `Looking for a group: ${clock(Date.now() - (finder.search?.sinceMs ?? 0))}`;
    const searching = row(
      styled(
        'div',
        'lines grow',
        view.text('name', () => finder.search?.activityName ?? ''),
        element('small', view.text('', waited)),
      ),
      view.button('Stop', { about: 'stop', press: () => desk.act('stop', () => finder.leave()) }),
    );
    searching.classList.add('card');
    const activities = () => (finder.search ? [] : (finder.activities ?? []));
    const root = element(
      'div',
      searching,
      list(view, 'Find a group', activities, (activity) => this.#activity(activity)),
    );
    return view.live(root, () => {
      searching.hidden = !finder.search;
      const stale = performance.now() - this.#askedAtMs > ASK_MS;
      if (stale && !finder.search && !root.matches(':focus-within')) this.ask();
    });
  }

  #activity({ id, name, description, roles, refusal }: Activity): HTMLElement {
    const { desk } = this;
    const key = (role: string) => `${id} ${role}`;
    const chosen = () => roles.filter((it) => it.allowed && !this.#declined.has(key(it.id)));
    const join = Object.assign(styled('button', 'primary', 'Queue'), {
      ariaLabel: `Queue for ${name}`,
      disabled: refusal !== '',
      onclick() {
        const ids = chosen().map((role) => role.id);
        void desk.act('queue', () => desk.game.finder.join(id, ids));
      },
    });
    const boxes = roles.map((role) => {
      const box = Object.assign(element('input'), { type: 'checkbox', disabled: !role.allowed });
      box.checked = chosen().includes(role);
      box.onchange = () => this.#declined[box.checked ? 'delete' : 'add'](key(role.id));
      const counts = element('small', `${role.waiting} of ${role.count}`);
      const label = element('label', box, element('bdi', role.name), counts);
      return Object.assign(label, { title: `${role.waiting} waiting; a group has ${role.count}` });
    });
    const lines = [styled('bdi', 'name', name), element('small', element('bdi', description))];
    return styled(
      'li',
      'card',
      row(styled('div', 'lines grow', ...lines), join),
      styled('div', 'boxes', ...boxes),
      ...(refusal ? [styled('bdi', 'bad', refusal)] : []),
    );
  }
}
