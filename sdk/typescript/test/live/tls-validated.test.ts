// A second server, with the settings that the shared one lacks.
import { execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect, type Ticket } from '@throng/client/node';
import { expectToSee, join, runPast } from '../support/players.js';
import { administer, startServer, type Server } from '../support/server.js';

const folder = await mkdtemp(joinPath(tmpdir(), 'throng-game-'));
let server: Server;
let stop: () => Promise<void>;
let ca: string;
let tickets = 0;

beforeAll(async () => {
  const [certificate, key] = ['certificate.pem', 'key.pem'].map((name) => joinPath(folder, name));
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-out', certificate, '-keyout', key], {
    stdio: 'pipe',
  });
  ca = await readFile(certificate, 'utf8');
  await writeFile(
    joinPath(folder, 'game.yaml'),
    '{version: 1, name: Yard, movement: {mode: validated, catchUp: 5s}}',
  );
  [server, stop] = await startServer(
    folder,
    '--set',
    `tls.certificate=${certificate}`,
    '--set',
    `tls.key=${key}`,
  );
});

afterAll(async () => {
  await stop?.();
  await rm(folder, { recursive: true });
});

async function newTicket(): Promise<Ticket> {
  const bots = [{ index: tickets++, x: 0, z: 0 }];
  const answer = await administer(server, '/bot-tickets', { serverId: 'main', bots });
  const [ticket] = answer.tickets;
  return { host: ticket.ip, ...ticket };
}

test('a certificate that is not trusted is refused, with the cause', async () => {
  await expect(connect(await newTicket())).rejects.toThrow(/self-signed certificate/);
});

test('steering passes the checks of validated mode, over TLS and UDP', async () => {
  const [ada, bo] = [await join(await newTicket(), { ca }), await join(await newTicket(), { ca })];
  expect(ada.rules.mode).toBe('validated');
  await runPast(ada, bo);
  await expect.poll(() => bo.stats.transport).toBe('udp');
  expect(bo.stats.corrections).toBe(0);
});

test('an impossible report is corrected, and a fair one is taken', async () => {
  const [ada, bo] = [await join(await newTicket(), { ca }), await join(await newTicket(), { ca })];
  const corrected = new Promise((resolve) => bo.on('correct', resolve));
  bo.report({ x: 80, y: 0, z: 0, facing: 0, gait: 'run' });
  expect(await corrected).toMatchObject({ x: 0, z: 0 });

  bo.report({ x: 0.1, y: 0, z: 0, facing: 0, gait: 'idle' });
  await expect.poll(() => bo.self.latest.x).toBe(0.1);
  await expectToSee(ada, bo);
});

test('a shutdown ends the game with its reason', async () => {
  const game = await join(await newTicket(), { ca });
  await stop();
  expect(await game.closed).toMatchObject({ code: 'SHUTTING_DOWN' });
});
