import { Socket as UdpSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { AuthClient, connect } from '@throng/client/node';
import { expectToSee, join, newAccount, newTicket, PASSWORD } from '../support/players.js';
import { relayed, runPast } from '../support/players.js';
import { administer } from '../support/server.js';

const server = inject('server');
const { api } = server;

test('players on UDP and on TCP see each other come, move and go', async () => {
  const ada = await join(await newTicket(api));
  const bo = await join(await newTicket(api), { udp: false });
  await expect.poll(() => ada.stats.transport).toBe('udp');
  await runPast(ada, bo);
  await runPast(bo, ada);
  expect(bo.stats).toMatchObject({ transport: 'tcp', roundTripMs: expect.any(Number) });
  expect(ada.stats.bytesInPerSecond).toBeGreaterThan(0);

  const events: string[] = [];
  for (const name of ['spawn', 'describe', 'despawn'] as const) {
    ada.on(name, (entity) => entity.id === bo.self.id && events.push(name));
  }
  await bo.leave();
  await expect.poll(() => events).toEqual(['spawn', 'describe', 'despawn']);
  expect([bo.state, await bo.closed]).toEqual(['closed', undefined]);
});

test('the game goes on over TCP while UDP is blocked, and then returns to UDP', async () => {
  const watcher = await join(await newTicket(api), { udp: false });
  const runner = await join(await newTicket(api));
  await expect.poll(() => runner.stats.transport).toBe('udp');

  const firewall = vi.spyOn(UdpSocket.prototype, 'send').mockReturnValue();
  onTestFinished(() => firewall.mockRestore());
  await expect.poll(() => runner.stats.transport).toBe('tcp');
  await runPast(watcher, runner);

  firewall.mockRestore();
  await expect.poll(() => runner.stats.transport).toBe('udp');
  await runPast(watcher, runner);
});

test('a cut connection resumes, and catches up on what it missed', async () => {
  const { ticket, cut } = await relayed(await newTicket(api));
  const ada = await join(ticket);
  const bo = await join(await newTicket(api));
  await expectToSee(ada, bo);
  const known = ada.entities.get(bo.self.id);
  const states: string[] = [];
  ada.on('state', (state) => states.push(state));

  for (const round of [1, 2]) {
    cut();
    await runPast(ada, bo);
    await runPast(bo, ada);
    expect(states).toEqual(Array(round).fill(['resuming', 'playing']).flat());
  }
  expect(ada.entities.get(bo.self.id)).toBe(known);
  await expect.poll(() => ada.stats.transport).toBe('udp');
});

test('a teleport corrects the player, and hiding takes them from view', async () => {
  const ticket = await newTicket(api);
  const [ada, bo] = [await join(ticket), await join(await newTicket(api))];
  const corrected = new Promise((resolve) => ada.on('correct', resolve));
  await administer(server, `/characters/${ticket.characterId}/teleport`, { x: -40.5, z: 33 });
  expect(await corrected).toMatchObject({ x: -40.5, y: 0, z: 33 });
  await expectToSee(bo, ada);

  await administer(server, `/characters/${ticket.characterId}/hidden`, { hidden: true });
  await expect.poll(() => bo.entities.has(ada.self.id)).toBe(false);
});

test('a ticket works once, and a second login ends the game with its reason', async () => {
  const { auth, account } = await newAccount(api);
  const ticket = await auth.selectRealm('main');
  const game = await join(ticket);
  await expect(connect(ticket)).rejects.toMatchObject({ code: 'BAD_TOKEN' });

  await new AuthClient(api).login(account, PASSWORD);
  expect(await game.closed).toMatchObject({ code: 'LOGGED_IN_ELSEWHERE' });
});

test('a port that hangs up is named in the error', async () => {
  const rude = createServer((socket) => socket.destroy());
  await once(rude.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void rude.close());
  const { port } = rude.address();
  const unreachable = {
    code: 'UNREACHABLE',
    message: expect.stringContaining(`127.0.0.1:${port}`),
  };

  const ticket = { host: '127.0.0.1', port, tls: false, enterToken: '', characterId: 1 };
  await expect(connect(ticket)).rejects.toMatchObject(unreachable);
  await expect(new AuthClient(`http://127.0.0.1:${port}`).realms()).rejects.toMatchObject(
    unreachable,
  );
});
