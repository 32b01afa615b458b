import { describe, expect, test, vi } from 'vitest';
import { hintsFor, remarkOn, runOwn, slashChannels } from '../src/ui/chat/commands.js';
import { parse, turnedTo, weave } from '../src/ui/chat/parse.js';

const KNOWN = {
  audience: { channel: 'guild' },
  channels: ['nearby', 'whisper', 'trade'],
  commands: ['roll', 'invite'],
  names: ['Ann', 'Ann Lee'],
  lastWhisperer: 'Bo',
};
const said = (channel: string, text: string) => ({ kind: 'say', audience: { channel }, text });
const whispered = (to: string, text: string) => ({
  ...said('whisper', text),
  audience: { channel: 'whisper', to },
});

test.each([
  [' hello ', said('guild', 'hello')],
  ['/P  on my way', said('party', 'on my way')],
  ['/trade ore', said('trade', 'ore')],
  ['//roll is a command', said('guild', '/roll is a command')],
  ['/ or so', said('guild', '/ or so')],
  ['/me bows', { ...said('guild', 'bows'), emote: true }],
  ['/w Cy hi there', whispered('Cy', 'hi there')],
  ['/w ann lee hi', whispered('Ann Lee', 'hi')],
  ['/w Ann Leeks are cheap', whispered('Ann', 'Leeks are cheap')],
  ['/w "Cy Young" hi', whispered('Cy Young', 'hi')],
  ['/w "Cy a secret', { kind: 'mistake', message: 'Whisper with /w NAME TEXT.' }],
  ['/r yes', whispered('Bo', 'yes')],
  ['/ROLL 1 6', { kind: 'server', name: 'roll', rest: '1 6' }],
  ['/invite Cy', { kind: 'server', name: 'invite', rest: 'Cy' }],
  ['/wisper Cy a secret', { kind: 'own', name: 'wisper', rest: 'Cy a secret' }],
])('reads %j', (typed, intent) => {
  expect(parse(typed, KNOWN)).toEqual(intent);
});

test('an answer to nobody is said to nobody', () => {
  expect(parse('/r a secret', { ...KNOWN, lastWhisperer: undefined }).kind).toBe('mistake');
});

test.each([
  ['/p ', { channel: 'party' }],
  ['/p', undefined],
  ['/me ', undefined],
  ['/w Cy ', { channel: 'whisper', to: 'Cy' }],
  ['/w Ann ', undefined],
  ['/w Ann Lee ', { channel: 'whisper', to: 'Ann Lee' }],
  ['/w "Ann" ', { channel: 'whisper', to: 'Ann' }],
])('%j, half typed, turns to %j', (typed, audience) => {
  expect(turnedTo(typed, KNOWN)).toEqual(audience);
});

test('each linked item takes one label, and a label that was only typed stays text', () => {
  const [first, second, gone] = [{ id: 1 }, { id: 2 }, { id: 3 }];
  const links = [
    { label: '[Axe]', item: first },
    { label: '[Bow]', item: gone },
    { label: '[Axe]', item: second },
  ];
  expect(weave('[Axe] or [Axe], not [Axe]', links)).toEqual([first, ' or ', second, ', not [Axe]']);
});

test.each([
  ['ACCEPTED', 'You are hidden.', ['You are hidden.', 'plain']],
  ['OFFLINE', '', ['That player is not online.', 'refusal']],
  ['CLOSED', '', ['You left the zone before the answer came.', 'plain']],
])('remarks on the verdict %s', (code, message, remark) => {
  expect(remarkOn({ accepted: code === 'ACCEPTED', code, message })).toEqual(remark);
});

describe('the page’s own commands', () => {
  function page(target?: string) {
    const did = vi.fn();
    const deeds = (part: string, ...names: string[]) =>
      Object.fromEntries(
        names.map((name) => [name, async (...rest) => did(`${part}.${name}`, ...rest)]),
      );
    const channels = [
      { id: 'party', name: 'Party', joined: true },
      { id: 'trade', name: 'Market', joined: true, optional: true },
      { id: 'lfg', name: 'Groups', joined: false, optional: true },
      { id: 'help', name: 'Help', joined: true },
      { id: 'tidings', name: 'Tidings', joined: true, readOnly: true },
    ];
    const game = {
      chat: {
        ...deeds('chat', 'join', 'leave', 'report'),
        channels: new Map(channels.map((it) => [it.id, it])),
        commands: [{ name: 'teleport', usage: 'X Z', description: 'Go' }],
      },
      contacts: {
        ...deeds('contacts', 'request', 'accept'),
        all: new Map([['Bo', { name: 'Bo', tie: 'requesting' }]]),
      },
      party: deeds('party', 'invite', 'leave'),
    };
    const run = (name: string, rest = '') =>
      runOwn(name, rest, { game, target, names: KNOWN.names });
    return { game, did, run };
  }

  test.each([
    ['invite', '', ['party.invite', 'Di']],
    ['invite', '"Ann Lee"', ['party.invite', 'Ann Lee']],
    ['friend', 'bo', ['contacts.accept', 'bo']],
    ['friend', 'Cy', ['contacts.request', 'Cy']],
    ['report', 'Ann Lee sells gold', ['chat.report', 'Ann Lee', 'sells gold']],
    ['join', 'GROUPS', ['chat.join', 'lfg']],
    ['leave', 'market', ['chat.leave', 'trade']],
    ['leave', 'party', ['party.leave']],
  ])('/%s %s, with Di targeted', async (name, rest, call) => {
    const { did, run } = page('Di');
    await run(name, rest);
    expect(did.mock.calls).toEqual([call]);
  });

  test('say what is missing', () => {
    const { did, run } = page();
    expect([run('invite'), run('report', 'Cy'), run('join'), run('dance')]).toEqual([
      'Type /invite NAME.',
      'Type /report NAME REASON.',
      'You can join: lfg.',
      'There is no command /dance. Try /help.',
    ]);
    expect(run('help')).toContain('\n/teleport X Z: Go');
    expect(did).not.toHaveBeenCalled();
  });

  test('keep their names from a game’s channels', () => {
    const ids = slashChannels(page().game.chat).map(({ id }) => id);
    expect(ids).toEqual(['party', 'trade', 'lfg', 'tidings']);
  });

  test('are hinted with the server’s and the channels that take a line', () => {
    const names = (typed: string) => hintsFor(typed, page().game).map(({ name }) => name);
    expect([names('/T'), names('/r Hello'), names('t')]).toEqual([
      ['trade', 'teleport'],
      ['r'],
      [],
    ]);
  });
});
