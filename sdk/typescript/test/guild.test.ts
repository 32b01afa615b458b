import { describe, expect, test } from 'vitest';
import { Verdict } from '#play';
import { GuildAction_Deed as Deed, GuildRank_Permission as Permission } from '#social';
import { enterCircle } from './support/circle.js';

const OFFICER = {
  ...{ id: 5, name: 'Officer', permissions: [Permission.SPEAK, Permission.WITHDRAW] },
  ...{ itemsADay: 4n, moneyADay: { gold: 50n } },
};
const OWLS = { name: 'Owls', leader: 'Bo', ranks: [{ id: 1, name: 'Leader' }, OFFICER], rank: 5 };
const OPENING = [{ guild: { deed: Deed.OPEN_ROSTER } }];
const member = (name: string, rank = 5) => ({ person: { name }, rank });

function enterAsOwl() {
  const circle = enterCircle();
  circle.tell('guild', OWLS);
  return { ...circle, names: () => circle.guild.roster && [...circle.guild.roster.keys()] };
}

test('ranks go back as they came, and a bad limit is a refusal', async () => {
  const { guild, deeds } = enterAsOwl();
  expect(guild.rank).toMatchObject({ permissions: ['speak', 'withdraw'], moneyADay: { gold: 50 } });
  void guild.setRanks([...guild.ranks, { name: 'Chick', permissions: [] }]);
  const refused = await guild.setRanks([{ ...guild.rank, itemsADay: -1 }]);
  expect(refused).toMatchObject({ code: 'INVALID', message: expect.stringContaining('A limit') });
  expect(() => guild.setRanks([{ name: 'Chick', permissions: ['fly'] }])).toThrow('fly');
  expect(deeds()).toMatchObject([
    { guild: { deed: Deed.SET_RANKS, ranks: [{ id: 1 }, OFFICER, { id: 0, name: 'Chick' }] } },
  ]);
});

test.each([
  ...['create', 'invite', 'withdraw', 'accept', 'decline', 'kick', 'passLead', 'disband'].map(
    (method) => [method, { name: 'Cy' }],
  ),
  ['leave', {}],
  ['setRank', { name: 'Cy', rank: 5 }],
  ['setMotd', { text: 'Hoot' }],
  ['setNote', { name: 'Cy', text: 'Hoot' }],
])('%s is the deed of that name', (method, fields) => {
  const { guild, deeds } = enterAsOwl();
  void guild[method](...Object.values(fields));
  const deed = Deed[method.replace(/[A-Z]/, '_$&').toUpperCase()];
  expect(deeds()).toMatchObject([{ guild: { deed, ...fields } }]);
});

describe('the roster', () => {
  test('is shown whole, follows changes, and ignores what comes after it is closed', () => {
    const { guild, tell, told, names } = enterAsOwl();
    void guild.openRoster();
    tell('guildRoster', { reset: true, more: true, members: [member('Ada')] });
    expect(names()).toBeUndefined();
    tell('guildRoster', { members: [member('Bo')] });
    tell('guildRoster', { members: [member('Cy', 0)], removed: ['Bo'] });
    expect([names(), guild.roster.get('Cy').rank]).toEqual([['Ada', 'Cy'], undefined]);

    void guild.closeRoster();
    tell('guildRoster', { reset: true, members: [member('Ada')] });
    expect([names(), told('roster').length]).toEqual([undefined, 2]);
  });

  test('is asked for again of each new node, and stays meanwhile', () => {
    const { rig, guild, tell, deeds, names, depart, arrive } = enterAsOwl();
    void guild.openRoster();
    expect(deeds()).toMatchObject(OPENING);
    tell('actionResult', { number: 1 });
    tell('guildRoster', { reset: true, members: [member('Ada')] });
    rig.enter({ resumed: true });
    expect(deeds()).toMatchObject(OPENING);

    depart();
    arrive();
    tell('guild', OWLS);
    expect([deeds(), names()]).toMatchObject([OPENING, ['Ada']]);
  });

  test('is asked for a few more times of a new node that is too busy to read it', async () => {
    const { guild, tell, deeds, depart, arrive } = enterAsOwl();
    void guild.openRoster();
    depart();
    arrive();
    for (const number of [1, 2, 3, 4]) {
      expect(deeds()).toMatchObject(OPENING);
      tell('actionResult', { number, verdict: Verdict.BUSY });
      await Promise.resolve();
    }
    expect(deeds()).toEqual([]);
  });

  test('goes with the guild, as the bank does, and is asked for again in the next', () => {
    const { guild, tell, deeds } = enterAsOwl();
    void guild.openRoster();
    deeds();
    tell('guildRoster', { reset: true, members: [member('Ada')] });
    tell('guildBank', { slots: 4 });
    tell('guild');
    expect([guild.name, guild.rank, guild.roster, guild.bank]).toEqual(Array(4).fill(undefined));
    expect(deeds()).toEqual([]);
    tell('guild', { name: 'Larks' });
    expect(deeds()).toMatchObject(OPENING);
  });
});

describe('the bank', () => {
  const herbs = (index: number) => ({ slot: { index }, stack: { item: 'herb', count: 5n } });

  test('is gathered from its parts, but not from those of a session that has ended', () => {
    const { guild, tell, told, depart, arrive } = enterAsOwl();
    tell('guildBank', { more: true, items: [herbs(9)] });
    depart();
    arrive();
    tell('guildBank', { more: true, items: [herbs(0)] });
    tell('guildBank', {
      ...{ slots: 12, items: [herbs(3)], money: { gold: 7n }, allowance: { items: 2n } },
      log: [{ name: 'Bo', goods: { goods: 'gold', count: -3n }, atMs: 8n }],
    });
    expect([told('guildBank').length, [...guild.bank.items.keys()]]).toEqual([1, [0, 3]]);
    expect(guild.bank).toMatchObject({
      ...{ slots: 12, money: { gold: 7 }, allowance: { items: 2, money: {} } },
      log: [{ name: 'Bo', goods: 'gold', count: -3, atMs: 8 }],
    });
  });

  test('is not dealt with between zones, since the banker stays behind', async () => {
    const { guild, deeds, depart, arrive } = enterAsOwl();
    depart();
    const deposit = guild.depositMoney('gold', 6, { id: 2 });
    void guild.setMotd('Hoot');
    arrive();
    expect(deeds()).toMatchObject([{ guild: { deed: Deed.SET_MOTD } }]);
    expect((await deposit).code).toBe('CLOSED');
  });

  test('gives a part of a stack by its index, and takes no count that is not whole', async () => {
    const { guild, tell, deeds } = enterAsOwl();
    tell('guildBank', { items: [herbs(3)] });
    void guild.withdrawItem({ ...guild.bank.items.get(3), count: 2 }, { id: 2 });
    void guild.depositMoney('gold', 6);
    expect((await guild.withdrawMoney('gold', 0.5)).code).toBe('INVALID');
    const pick = { slot: { place: 0, index: 3 }, item: 'herb', count: 2n };
    expect(deeds()).toMatchObject([
      { guildBankWithdraw: { goods: { case: 'item', value: pick }, npc: 2 } },
      { guildBankDeposit: { goods: { case: 'money', value: { goods: 'gold', count: 6n } } } },
    ]);
  });
});
