import { describe, expect, test } from 'vitest';
import { ContactAction_Deed, Contacts_Tie as Tie, Person_Presence as Presence } from '#social';
import { Finder_State, FinderAction_Deed, LootRule, PartyAction_Deed } from '#social';
import { enterCircle } from './support/circle.js';

const online = (name: string) => ({ person: { name, presence: Presence.ONLINE, map: 'meadow' } });
const offline = (name: string) => ({ person: { name, lastSeenMs: 9n } });

describe('contacts', () => {
  test('change one at a time, and the others stay the same objects', () => {
    const { contacts, tell } = enterCircle();
    const asking = { ...offline('Cy'), tie: Tie.REQUESTING };
    const newer = { ...offline('Ed'), tie: 9 };
    tell('contacts', { reset: true, contacts: [online('Bo'), asking, offline('Di'), newer] });
    const before = contacts.all;
    expect([...before.values()]).toMatchObject([
      { name: 'Bo', tie: 'friend', presence: 'online', map: 'meadow', lastSeenMs: undefined },
      { name: 'Cy', tie: 'requesting' },
      { name: 'Di', presence: 'offline', map: undefined, lastSeenMs: 9 },
    ]);

    tell('contacts', { contacts: [online('Cy')], removed: ['Di'] });
    expect([...contacts.all.values()]).toMatchObject([{ name: 'Bo' }, { tie: 'friend' }]);
    expect([contacts.all.get('Bo') === before.get('Bo'), before.size]).toEqual([true, 3]);
    tell('contacts', { reset: true });
    expect(contacts.all.size).toBe(0);
  });

  test.each(['request', 'accept', 'reject', 'withdraw', 'remove', 'block', 'unblock'])(
    '%s is the deed of that name',
    (method) => {
      const { contacts, deeds } = enterCircle();
      void contacts[method]('Bo');
      const deed = ContactAction_Deed[method.toUpperCase()];
      expect(deeds()).toMatchObject([{ contact: { deed, name: 'Bo' } }]);
    },
  );
});

describe('a party', () => {
  const THREE = {
    members: ['Ada', 'Bo', 'Cy'].map(online),
    leader: 'Bo',
    loot: LootRule.LOOT_LEADER,
  };

  test('keeps the vitals of those who are online, and their entities only in one zone', () => {
    const { party, tell, depart, arrive } = enterCircle();
    tell('party', THREE);
    tell('partyVitals', { members: [{ name: 'Bo', health: 255, at: { x: 4000 }, entity: 2 }] });
    tell('partyVitals', { members: [{ name: 'Cy' }] });
    expect(Object.fromEntries(party.vitals)).toEqual({
      Bo: { health: 1, at: { x: 4, y: 0, z: 0 }, entityId: 2 },
      Cy: { health: 0 },
    });

    depart();
    arrive();
    expect([party.leader, party.loot, party.members.length]).toEqual(['Bo', 'leader', 3]);
    expect(party.vitals.get('Bo')).toMatchObject({ health: 1, entityId: undefined });
    tell('party', { ...THREE, members: [online('Ada'), online('Bo'), offline('Cy')] });
    expect([...party.vitals.keys()]).toEqual(['Bo']);

    tell('party', { invitations: [{ from: 'Di', expiryMs: 7n }] });
    expect([party.leader, party.members, party.vitals.size]).toEqual([undefined, [], 0]);
    expect(party.invitations).toEqual([{ from: 'Di', expiryMs: 7 }]);
  });

  test.each([
    ...['invite', 'withdraw', 'accept', 'decline', 'kick', 'passLead'].map((it) => [it, 'Bo']),
    ...['leave', 'joinLeader'].map((it) => [it, '']),
  ])('%s is the deed of that name', (method, name) => {
    const { party, deeds } = enterCircle();
    void party[method](name);
    const deed = PartyAction_Deed[method.replace(/[A-Z]/, '_$&').toUpperCase()];
    expect(deeds()).toMatchObject([{ party: { deed, name } }]);
  });

  test('takes a loot rule, and names those that there are', () => {
    const { party, deeds } = enterCircle();
    void party.setLoot('freeForAll');
    expect(() => party.setLoot('mine')).toThrow('roundRobin, freeForAll, leader, not mine');
    expect(deeds()).toMatchObject([
      { party: { deed: PartyAction_Deed.SET_LOOT, loot: LootRule.LOOT_FREE_FOR_ALL } },
    ]);
  });
});

test('the finder goes from a queue to a match, and says nothing of being idle on entry', () => {
  const { finder, tell, told, deeds } = enterCircle();
  tell('finder');
  tell('activities', { activities: [{ id: 'crypt', roles: [{ id: 'healer', waiting: 2 }] }] });
  void finder.join(finder.activities[0].id, ['healer']);
  tell('finder', { state: Finder_State.QUEUED, activity: 'crypt', sinceMs: 3n });
  tell('finder', { state: Finder_State.MATCHED, size: 2, accepted: 1, expiryMs: 8n });
  void finder.accept();
  tell('finder');

  expect(told('search')).toMatchObject([
    { state: 'queued', activity: 'crypt', sinceMs: 3, match: undefined },
    { state: 'matched', match: { size: 2, accepted: 1, expiryMs: 8 } },
    undefined,
  ]);
  expect(deeds()).toMatchObject([
    { finder: { deed: FinderAction_Deed.JOIN, activity: 'crypt', roles: ['healer'] } },
    { finder: { deed: FinderAction_Deed.ACCEPT } },
  ]);
});
