import { describe, expect, test } from 'vitest';
import { Place } from '#items';
import { Disconnect_Reason as Reason } from '#messages';
import { Verdict } from '#play';
import { ChatLine_Source as Source } from '#social';
import { KEPT_IDS, KEPT_LINES, Transcript } from '../src/core/social/transcript.js';
import { enterCircle } from './support/circle.js';
import { Roamer } from './support/roamer.js';

const line = (id: number, more = {}) => ({
  ...{ id: BigInt(id), channel: 'world', sender: 'Bo', text: `line ${id}`, sentMs: BigInt(id) },
  ...more,
});
const ids = (lines) => lines.map(({ id }) => id);
const link = (item: string, name: string) => ({ stack: { item, count: 1n }, kind: { name } });

describe('a line', () => {
  test('has its links in place, and its speaker only if it was said just now', () => {
    const { rig, chat, tell } = enterCircle();
    const links = [link('sword', 'Sword'), link('herb', 'Herb')];
    tell('chatHistory', { lines: [line(1, { entity: 2 })] });
    tell('chatLine', line(2, { entity: 2, text: '\uFFFC for [Gold] or \uFFFC\uFFFC', links }));

    const [old, fresh] = chat.lines;
    expect([old.past, old.speaker, fresh.past]).toEqual([true, undefined, false]);
    expect(fresh.speaker).toBe(rig.world.crowd.entities.get(2));
    expect(fresh.text).toBe('[Sword] for [Gold] or [Herb]');
    expect(fresh.parts).toMatchObject([
      { stack: { kind: 'sword' } },
      ' for [Gold] or ',
      { stack: { kind: 'herb' } },
    ]);
  });

  test('is a player’s unless the server marks it with a source that is known', () => {
    const { chat, tell } = enterCircle();
    for (const source of [Source.PLAYER, Source.GAME, Source.OPERATOR, 9])
      tell('chatLine', line(source + 1, { source, channel: 'notice', sender: '' }));
    expect(chat.lines.map(({ source }) => source).join()).toBe('player,game,operator,player');
  });

  test('comes once through a journey, and what was missed goes in its place', () => {
    const { chat, tell, told, depart, arrive } = enterCircle();
    tell('chatLine', line(1));
    depart();
    arrive();
    tell('chatLine', line(4));
    tell('chatHistory', { lines: [line(1), line(2), line(4)] });
    tell('chatLine', line(3)); // From a node whose clock is behind.
    expect(ids(told('chat'))).toEqual([1, 4, 2, 3]);
    expect(ids(chat.lines)).toEqual([1, 2, 4, 3]);
  });

  test('is not pushed out by a busy channel, of which only so much is remembered', () => {
    const transcript = new Transcript();
    transcript.add(line(0, { channel: 'whisper' }));
    for (let id = 1; id <= KEPT_IDS + 1; id++) transcript.add(line(id));
    expect(transcript.lines).toHaveLength(1 + KEPT_LINES);
    expect(ids(transcript.lines.slice(0, 2))).toEqual([0n, BigInt(KEPT_IDS + 2 - KEPT_LINES)]);
    expect([2, 1].map((id) => transcript.add(line(id)))).toEqual([false, true]);
  });
});

describe('speaking', () => {
  test('sends words and items, and a link’s mark in the words is no link', () => {
    const { chat, deeds } = enterCircle();
    const sword = { slot: { place: 'bag', index: 2 }, kind: 'sword', count: 1, id: 77 };
    void chat.say('party', ['See \uFFFC', sword, '!']);
    void chat.whisper('Bo', 'bows', { emote: true });
    void chat.join('trade');
    void chat.leave('trade');
    void chat.command('roll', '1 6');
    void chat.report('Bo', 'spam');
    const pick = { slot: { place: Place.BAG, index: 2 }, item: 'sword', id: 77n };
    expect(deeds()).toMatchObject([
      { chat: { channel: 'party', text: 'See \uFFFC!', links: [pick], emote: false } },
      { chat: { channel: 'whisper', to: 'Bo', text: 'bows', links: [], emote: true } },
      { tuneChannel: { channel: 'trade', on: true } },
      { tuneChannel: { channel: 'trade', on: false } },
      { command: { name: 'roll', arguments: '1 6' } },
      { report: { name: 'Bo', reason: 'spam' } },
    ]);
  });

  test('between two zones waits for the next, but what had left is not said twice', async () => {
    const { chat, tell, deeds, depart, arrive } = enterCircle();
    const unanswered = chat.say('world', 'before');
    deeds();
    depart();
    const waiting = chat.whisper('Bo', 'on the way');
    arrive();
    expect(deeds()).toMatchObject([{ chat: { text: 'on the way' } }]);
    tell('actionResult', { number: 1, verdict: Verdict.BLOCKED, message: 'Bo is not listening.' });

    expect((await unanswered).code).toBe('CLOSED');
    expect(await waiting).toMatchObject({ code: 'BLOCKED', message: 'Bo is not listening.' });
  });

  test('is answered if the game ends before the next zone, or has ended', async () => {
    const { rig, chat, depart } = enterCircle();
    depart();
    const waiting = chat.say('world', 'on the way');
    rig.receive('disconnect', { reason: Reason.LOGGED_OUT });
    const verdicts = await Promise.all([waiting, chat.say('world', 'after')]);
    expect(verdicts).toMatchObject([{ code: 'CLOSED' }, { code: 'CLOSED' }]);
  });
});

test('channels and commands are replaced whole', () => {
  const { chat, tell } = enterCircle();
  tell('chatChannels', { channels: [{ id: 'party' }] });
  tell('commands', { commands: [{ name: 'ban' }] });
  const trade = { id: 'trade', name: 'Trade', joined: false, optional: true, readOnly: false };
  tell('chatChannels', { channels: [trade], longestText: 300, mostLinks: 3 });
  tell('commands');
  expect([...chat.channels]).toEqual([['trade', trade]]);
  expect([chat.limits, chat.commands]).toEqual([{ length: 300, links: 3 }, []]);
});

describe('sanctions', () => {
  test('a mute is told only when it changes, though every entry repeats it', () => {
    const { tell, told } = enterCircle();
    const mute = { muted: true, reason: 'spam' };
    for (const state of [{}, mute, mute, { ...mute, untilMs: 5n }, {}]) tell('mute', state);
    expect(told('mute')).toEqual([{ reason: 'spam' }, { reason: 'spam', untilMs: 5 }, undefined]);
  });

  test.each(['KICKED', 'BANNED'] as const)('%s ends the game, with no new try', async (code) => {
    const rig = Roamer.playing();
    rig.disconnect(code, { message: 'Reason: spam' });
    await rig.wait(5000);
    expect(rig.error).toMatchObject({ code, message: 'Reason: spam' });
    expect([rig.dials, rig.renewedAtMs]).toEqual([1, []]);
  });
});
