import type { Contact } from '@throng/client';
import type { Desk } from '../../goods/desk.js';
import { note, type View } from '../../goods/view.js';
import type { Panel } from '../../goods/window.js';
import { deedButton, derived, list, moreButton, nameForm, personRow } from '../parts.js';
import type { Social } from '../social.js';
import { byPresence, calling } from '../words.js';

/** Friends, the requests each way, and those who are blocked. */
export class Friends implements Panel {
  readonly title = 'Friends';

  constructor(
    private readonly desk: Desk,
    private readonly social: Social,
  ) {}

  shape() {
    return [];
  }

  build(view: View): Node[] {
    const { desk, social } = this;
    const { contacts } = desk.game;
    const tied = (tie: Contact['tie']) =>
      derived(
        () => contacts.all,
        (all) => [...all.values()].filter((it) => it.tie === tie).sort(byPresence),
      );
    type Deed = 'accept' | 'reject' | 'withdraw' | 'unblock';
    const asking = (deeds: Record<string, Deed>) => (contact: Contact) => {
      const { name } = contact;
      const buttons = Object.entries(deeds).map(([label, deed]) =>
        deedButton(desk, label, name, () => contacts[deed](name)),
      );
      return personRow({ name }, [calling(contact)], ...buttons);
    };
    const friend = (contact: Contact) => {
      const more = moreButton(contact.name, () => social.menu.open(more, contact.name));
      return personRow(contact, [calling(contact), social.whereabouts(contact)], more);
    };
    return [
      nameForm(desk, view, 'A player’s name', {
        Add: (name) => contacts.request(name),
        Block: (name) => contacts.block(name),
      }),
      list(view, 'Requests', tied('requesting'), asking({ Accept: 'accept', Reject: 'reject' })),
      list(view, 'Your friends', tied('friend'), friend),
      list(view, 'Awaiting an answer', tied('requested'), asking({ Withdraw: 'withdraw' })),
      list(view, 'Blocked', tied('blocked'), asking({ Unblock: 'unblock' })),
      view.live(
        note('Nobody yet. Type a name, or click one in the chat.'),
        (empty) => (empty.hidden = contacts.all.size > 0),
      ),
    ];
  }
}
