import { LootRule as Loot, PartyAction_Deed as Deed, type Party as WireParty } from '#social';
import type { Verdict } from '../../play.js';
import type { LootRule, MemberVitals, Party, PartyInvitation, PartyMember } from '../../social.js';
import type { Message } from '../../wire/frames.js';
import type { Attempt } from '../play/actions.js';
import type { Tell } from '../play/journal.js';
import { toPerson, toVitals } from './translate.js';

const LOOT_RULES = new Map<LootRule, Loot>([
  ['roundRobin', Loot.LOOT_ROUND_ROBIN],
  ['freeForAll', Loot.LOOT_FREE_FOR_ALL],
  ['leader', Loot.LOOT_LEADER],
]);

/** The player's side of a party. */
export class Partner implements Party {
  members: readonly PartyMember[] = [];
  leader: string | undefined;
  loot: LootRule = 'roundRobin';
  capacity = 0;
  vitals: ReadonlyMap<string, MemberVitals> = new Map();
  invited: readonly string[] = [];
  invitations: readonly PartyInvitation[] = [];

  constructor(
    private readonly attempt: Attempt,
    private readonly tell: Tell,
  ) {}

  invite(name: string): Promise<Verdict> {
    return this.#do(Deed.INVITE, name);
  }

  withdraw(name: string): Promise<Verdict> {
    return this.#do(Deed.WITHDRAW, name);
  }

  accept(from: string): Promise<Verdict> {
    return this.#do(Deed.ACCEPT, from);
  }

  decline(from: string): Promise<Verdict> {
    return this.#do(Deed.DECLINE, from);
  }

  leave(): Promise<Verdict> {
    return this.#do(Deed.LEAVE);
  }

  kick(name: string): Promise<Verdict> {
    return this.#do(Deed.KICK, name);
  }

  passLead(name: string): Promise<Verdict> {
    return this.#do(Deed.PASS_LEAD, name);
  }

  setLoot(rule: LootRule): Promise<Verdict> {
    const loot = LOOT_RULES.get(rule);
    if (loot === undefined)
      throw new TypeError(
        `a loot rule is one of ${[...LOOT_RULES.keys()].join(', ')}, not ${rule}`,
      );
    return this.attempt('party', () => ({ deed: Deed.SET_LOOT, loot }));
  }

  joinLeader(): Promise<Verdict> {
    return this.#do(Deed.JOIN_LEADER);
  }

  receive({ case: kind, value }: Message): void {
    if (kind === 'party') this.#replace(value);
    if (kind !== 'partyVitals') return;
    const news = value.members.map((member) => [member.name, toVitals(member)] as const);
    this.tell('vitals', (this.vitals = new Map([...this.vitals, ...news])));
  }

  /** In another zone the same ids are others'. */
  forgetEntities(): void {
    const vitals = [...this.vitals].map(([name, it]) => {
      return [name, { ...it, entityId: undefined }] as const;
    });
    this.vitals = new Map(vitals);
  }

  #replace({ members, leader, loot, capacity, invited, invitations }: WireParty): void {
    this.members = members.flatMap(({ person, role }) =>
      person ? { ...toPerson(person), role: role || undefined } : [],
    );
    this.leader = leader || undefined;
    this.loot = [...LOOT_RULES].find(([, number]) => number === loot)?.[0] ?? 'roundRobin';
    this.capacity = capacity;
    this.invited = invited;
    this.invitations = invitations.map((it) => ({ from: it.from, expiryMs: Number(it.expiryMs) }));
    const online = this.members.filter(({ presence }) => presence !== 'offline');
    const vitals = [...this.vitals].filter(([name]) => online.some((it) => it.name === name));
    this.vitals = new Map(vitals);
    this.tell('party', this);
  }

  #do(deed: Deed, name?: string): Promise<Verdict> {
    return this.attempt('party', () => ({ deed, name }));
  }
}
