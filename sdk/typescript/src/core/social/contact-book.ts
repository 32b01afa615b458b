import { ContactAction_Deed as Deed } from '#social';
import type { Verdict } from '../../play.js';
import type { Contact, Contacts } from '../../social.js';
import type { Message } from '../../wire/frames.js';
import type { Attempt } from '../play/actions.js';
import type { Tell } from '../play/journal.js';
import { toContact, updated } from './translate.js';

/** The player's friends, requests and blocks. */
export class ContactBook implements Contacts {
  all: ReadonlyMap<string, Contact> = new Map();

  constructor(
    private readonly attempt: Attempt,
    private readonly tell: Tell,
  ) {}

  request(name: string): Promise<Verdict> {
    return this.#do(Deed.REQUEST, name);
  }

  accept(name: string): Promise<Verdict> {
    return this.#do(Deed.ACCEPT, name);
  }

  reject(name: string): Promise<Verdict> {
    return this.#do(Deed.REJECT, name);
  }

  withdraw(name: string): Promise<Verdict> {
    return this.#do(Deed.WITHDRAW, name);
  }

  remove(name: string): Promise<Verdict> {
    return this.#do(Deed.REMOVE, name);
  }

  block(name: string): Promise<Verdict> {
    return this.#do(Deed.BLOCK, name);
  }

  unblock(name: string): Promise<Verdict> {
    return this.#do(Deed.UNBLOCK, name);
  }

  receive({ case: kind, value }: Message): void {
    if (kind !== 'contacts') return;
    const contacts = value.contacts.flatMap((contact) => toContact(contact) ?? []);
    this.all = updated(value.reset ? undefined : this.all, contacts, value.removed);
    this.tell('contacts', this.all);
  }

  #do(deed: Deed, name: string): Promise<Verdict> {
    return this.attempt('contact', () => ({ deed, name }));
  }
}
