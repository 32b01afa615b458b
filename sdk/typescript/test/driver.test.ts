import { expect, onTestFinished, test, vi } from 'vitest';
import { memoryChunkCache } from '../src/chunks/chunk-cache.js';
import { enter } from '../src/driver.js';
import { encode } from '../src/wire/frames.js';
import { ENTERED, snapshotFrame } from './support/rig.js';

/** A game that nobody has yet listened to. */
async function connect() {
  let server;
  const openStream = (listener) => {
    server = listener;
    return { send: vi.fn(), close: vi.fn() };
  };
  const network = { transport: 'tcp', address: 'fake:7777', openStream };
  const entering = enter({ enterToken: 'ticket', characterId: 7 }, network, memoryChunkCache());
  server.received(encode({ case: 'entered', value: ENTERED }));
  const game = await entering;
  onTestFinished(() => {
    void game.leave();
    server.closed();
  });

  let number = 0;
  const tell = (kind: string, value: object) => {
    const page = { number: number++, frame: encode({ case: kind, value }) };
    server.received(snapshotFrame(3 * number, { page }));
  };
  const listen = (name: string) => {
    const heard = [];
    game.on(name, (payload) => heard.push(payload));
    return heard;
  };
  return { tell, listen };
}

test('a greeting waits for the first listener, and for no other', async () => {
  const { tell, listen } = await connect();
  tell('notice', { text: 'Welcome' });
  tell('gameMessage', { id: 1000 });
  const notices = listen('notice');
  tell('notice', { text: 'Mind the wolves' });

  expect(notices.map(({ text }) => text)).toEqual(['Welcome', 'Mind the wolves']);
  expect(listen('message')).toEqual([{ id: 1000, fields: {} }]);
  expect([listen('notice'), listen('message')]).toEqual([[], []]);
});

test('only the latest 64 wait', async () => {
  const { tell, listen } = await connect();
  for (let id = 1000; id < 1100; id++) tell('gameMessage', { id });
  const ids = listen('message').map(({ id }) => id);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([64, 1036, 1099]);
});

test('a late listener learns of a slow that still holds, but of no push that is past', async () => {
  const { tell, listen } = await connect();
  expect(listen('pace')).toEqual([]);
  tell('paceChange', { number: 1, speedPercent: 50, pushX: 300, pushSteps: 6 });
  expect(listen('pace')).toEqual([{ speed: 0.5, frozen: false, push: undefined }]);
});
