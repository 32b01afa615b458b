import { FinderAction_Deed as Deed } from '#social';
import type { Verdict } from '../../play.js';
import type { Activity, Finder, Search } from '../../social.js';
import type { Message } from '../../wire/frames.js';
import type { Attempt } from '../play/actions.js';
import type { Tell } from '../play/journal.js';
import { toActivity, toSearch } from './translate.js';

/** The player's side of the group finder. */
export class Seeker implements Finder {
  activities: readonly Activity[] | undefined;
  search: Search | undefined;

  constructor(
    private readonly attempt: Attempt,
    private readonly tell: Tell,
  ) {}

  list(): Promise<Verdict> {
    return this.#do(Deed.LIST);
  }

  join(activity: string, roles: readonly string[]): Promise<Verdict> {
    return this.attempt('finder', () => ({ deed: Deed.JOIN, activity, roles: [...roles] }));
  }

  leave(): Promise<Verdict> {
    return this.#do(Deed.LEAVE);
  }

  accept(): Promise<Verdict> {
    return this.#do(Deed.ACCEPT);
  }

  decline(): Promise<Verdict> {
    return this.#do(Deed.DECLINE);
  }

  receive({ case: kind, value }: Message): void {
    if (kind === 'activities') {
      this.tell('activities', (this.activities = value.activities.map(toActivity)));
    } else if (kind === 'finder') {
      const search = toSearch(value);
      if (search ?? this.search) this.tell('search', (this.search = search));
    }
  }

  #do(deed: Deed): Promise<Verdict> {
    return this.attempt('finder', () => ({ deed }));
  }
}
