import { expect, test } from 'vitest';
import { contactChoices, memberChoices, partyChoices } from '../src/ui/social/choices.js';
import { OfferQueue } from '../src/ui/social/offer-queue.js';
import { byPresence, clock, whereabouts } from '../src/ui/social/words.js';

const self = { name: 'Ada' };
const labels = (choices) => choices.map(([label]) => label);

test.each([
  [undefined, ['Add as a friend', 'Block', 'Report']],
  ['requested', ['Withdraw the request', 'Block', 'Report']],
  ['friend', ['Remove from friends', 'Block', 'Report']],
  ['blocked', ['Unblock', 'Report']],
])('the menu for one whose tie is %s', (tie, offered) => {
  const contacts = { all: new Map(tie && [['Bo', { tie }]]) };
  expect(labels(contactChoices({ contacts }, 'Bo'))).toEqual(offered);
});

test('only a party’s leader is offered its tools', () => {
  const party = { members: [self, { name: 'Bo' }], invited: ['Cy'] };
  const offered = (leader: string, name: string) =>
    labels(partyChoices({ self, party: { ...party, leader } }, name));
  expect(offered('Ada', 'Bo')).toEqual(['Make party leader', 'Remove from the party']);
  expect(offered('Bo', 'Bo')).toEqual([]);
  expect(offered('Ada', 'Cy')).toEqual(['Withdraw the invitation']);
  expect(offered('Ada', 'Di')).toEqual(['Invite to the party']);
  expect(offered('Bo', 'Ada')).toEqual(['Leave the party']);
});

test('a guild’s tools are offered by permission, and only for those of a lower rank', () => {
  const ranks = [
    { id: 9, name: 'Leader', permissions: [] },
    { id: 2, name: 'Officer', permissions: ['kick', 'setRank'] },
    { id: 7, name: 'Veteran', permissions: [] },
    { id: 4, name: 'Recruit', permissions: [] },
  ];
  const offered = (own: number, name: string, rank?: number) => {
    const guild = { ranks, rank: ranks[own], leader: own === 0 ? 'Ada' : 'Lee' };
    return labels(memberChoices({ self, guild }, { name, rank }));
  };
  expect(offered(1, 'Bo', 4)).toEqual(['Rank: Veteran', 'Remove from the guild']);
  expect([offered(1, 'Bo', 2), offered(1, 'Lee', 9), offered(2, 'Bo', 4)]).toEqual([[], [], []]);
  expect(offered(3, 'Ada', 4)).toEqual(['Edit the note']);
  expect([offered(1, 'Cy'), offered(0, 'Cy')]).toEqual([[], ['Withdraw from the guild']]);
  expect(offered(0, 'Bo', 2)).toEqual([
    ...['Edit the note', 'Rank: Veteran', 'Rank: Recruit'],
    ...['Make guild leader', 'Remove from the guild'],
  ]);
});

test.each([
  [{ presence: 'online', map: 'meadow', layer: 1 }, 'MEADOW'],
  [{ presence: 'online', map: 'meadow', layer: 3 }, 'MEADOW, layer 3'],
  [{ presence: 'online' }, 'Online'],
  [{ presence: 'travelling', map: 'meadow' }, 'Travelling'],
  [{ presence: 'offline' }, 'Offline'],
  [{ presence: 'offline', lastSeenMs: 1 }, 'Seen 2 hours ago'],
  [{ presence: 'offline', lastSeenMs: 9_000_000 }, 'Seen just now'],
])('says where %j is', (person, words) => {
  expect(whereabouts(person, (map) => map.toUpperCase(), 8_000_000)).toBe(words);
});

test('those who are online come first', () => {
  const people = Object.entries({ Al: 'offline', Cy: 'online', Bo: 'travelling' });
  const sorted = people.map(([name, presence]) => ({ name, presence })).sort(byPresence);
  expect(sorted.map(({ name }) => name)).toEqual(['Bo', 'Cy', 'Al']);
});

test('an offer that takes another’s place cannot be answered at once', () => {
  const [party, match] = ['party', 'match'].map((key) => ({ key, expiryMs: 60_000 }));
  const queue = new OfferQueue();
  queue.update([party], 0);
  expect([queue.shown, queue.settled(0)]).toEqual([party, true]);
  queue.update([match, party], 5000);
  expect([queue.shown, queue.settled(5300)]).toEqual([match, false]);
  queue.update([match, party], 6000);
  expect(queue.settled(6000)).toBe(true);
});

test('an offer goes when it lapses, but is shown even if the page’s clock is fast', () => {
  const [late, timely] = [1000, 140_000].map((expiryMs) => ({ key: `${expiryMs}`, expiryMs }));
  const queue = new OfferQueue();
  const shown = [100_000, 129_000, 131_000, 141_000].map((nowMs) => {
    queue.update([late, timely], nowMs);
    return queue.shown;
  });
  expect(shown).toEqual([late, late, timely, undefined]);
});

test('a countdown stops at zero', () => {
  expect([65_000, 59_600, -4000].map(clock)).toEqual(['1:05', '1:00', '0:00']);
});
