import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect as connectTcp, createServer, type Socket } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { AuthClient, connect } from '@throng/client/node';
import type { ConnectOptions, GameClient, Ticket } from '@throng/client/node';

export const PASSWORD = 'correct horse';

export async function newAccount(api: string): Promise<{ auth: AuthClient; account: string }> {
  const account = `player${randomBytes(4).toString('hex')}`;
  const auth = new AuthClient(api);
  await auth.register(account, PASSWORD);
  await auth.login(account, PASSWORD);
  return { auth, account };
}

export async function newTicket(api: string): Promise<Ticket> {
  return (await newAccount(api)).auth.selectRealm('main');
}

/** Enters the game until the end of the test. */
export async function join(ticket: Ticket, options?: ConnectOptions): Promise<GameClient> {
  const game = await connect(ticket, options);
  onTestFinished(() => game.leave());
  return game;
}

/** Runs two metres east and jumps, and checks that the watcher draws just where that ended. */
export async function runPast(watcher: GameClient, runner: GameClient): Promise<void> {
  const startX = runner.self.latest.x;
  runner.steer({ x: 1, z: 0, run: true });
  runner.jump();
  await expect.poll(() => runner.self.latest.x).toBeGreaterThan(startX + 2);
  runner.steer({ x: 0, z: 0 });
  await expect.poll(() => runner.self.latest.gait).toBe('idle');
  await expectToSee(watcher, runner);
}

export async function expectToSee(watcher: GameClient, other: GameClient): Promise<void> {
  const errorMetres = () => {
    watcher.update();
    other.update();
    const seen = watcher.entities.get(other.self.id);
    if (seen?.name !== other.self.name) return Infinity;
    return Math.hypot(...['x', 'y', 'z'].map((axis) => seen.pose[axis] - other.self.pose[axis]));
  };
  await expect.poll(errorMetres).toBeLessThan(0.001);
}

/** Leads a ticket through a relay on loopback, whose connections the test can cut. */
export async function relayed(ticket: Ticket): Promise<{ ticket: Ticket; cut: () => void }> {
  const sockets: Socket[] = [];
  const relay = createServer((client) => {
    const server = connectTcp(ticket.port, ticket.host);
    for (const socket of [client, server]) sockets.push(socket.on('error', () => socket.destroy()));
    client.pipe(server).pipe(client);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const cut = () => sockets.splice(0).forEach((socket) => socket.destroy());
  onTestFinished(() => {
    cut();
    relay.close();
  });
  return { ticket: { ...ticket, host: '127.0.0.1', port: relay.address().port }, cut };
}
