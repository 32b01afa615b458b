import type { Page, WebSocketRoute } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished, test } from 'vitest';
import { AuthClient } from '@throng/client';
import { newAccount, PASSWORD } from '../../../../sdk/typescript/test/support/players.js';
import { administer } from '../../../../sdk/typescript/test/support/server.js';
import { launchChromium } from '../support/chromium.js';

const server = inject('server');
const browser = await launchChromium();
afterAll(() => browser.close());

/** Opens the client in a profile of its own. The test fails on a script, shader or policy error. */
async function visit(prepare?: (page: Page) => Promise<unknown>): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
  page.setDefaultTimeout(60_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    // The browser logs the API's refusals too, and some tests provoke them.
    const refusal = /\/(auth\/|characters)/.test(message.location().url);
    if (message.type() === 'error' && !refusal) errors.push(message.text());
  });
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(`${server.api}/play`);
  return page;
}

async function submitAccount(page: Page, button: string, account: string, password = PASSWORD) {
  await page.getByLabel('Account').fill(account);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: button }).press('Enter');
}

/** Creates a character by keyboard, enters the world, and returns the character's id. */
async function enterAs(page: Page, name: string): Promise<number> {
  await page.getByLabel('Name of the new character').fill(name);
  const ticket = page.waitForResponse('**/auth/select-server');
  await page.keyboard.press('Enter');
  await page.getByRole('region', { name: 'Your character' }).getByText(name).waitFor();
  return (await (await ticket).json()).characterId;
}

const plate = (page: Page, name: string) => page.locator('#plates').getByText(name);
const notice = (page: Page) => () => page.getByRole('alert', { includeHidden: true }).textContent();

async function plateX(page: Page, name: string): Promise<number> {
  const box = await plate(page, name).boundingBox();
  return box ? box.x + box.width / 2 : NaN;
}

test('two players register, and see each other move and leave', async () => {
  const [ada, bo] = [await visit(), await visit()];
  await submitAccount(ada, 'Create account', 'ada-plays');
  await submitAccount(bo, 'Create account', 'bo-plays');
  // Three metres from the edge of the world, which stops a walk however late its key is let go.
  // A new character looks along +Z, and so does its camera, so the edge is to the right.
  for (const [page, name] of [
    [ada, 'Ada'],
    [bo, 'Boris'],
  ] as const) {
    const id = await enterAs(page, name);
    await administer(server, `/characters/${id}/teleport`, { x: -497, z: 300 });
  }

  const middle = 320;
  await expect.poll(() => plateX(ada, 'Boris')).toBeCloseTo(middle, -1);
  await expect.poll(() => plateX(bo, 'Ada')).toBeCloseTo(middle, -1);

  await bo.keyboard.down('KeyD');
  await expect.poll(() => plateX(ada, 'Boris')).toBeGreaterThan(middle + 100);
  await expect.poll(() => plateX(bo, 'Ada')).toBeLessThan(middle - 100);
  await ada.keyboard.down('Shift');
  await ada.keyboard.down('KeyD');
  await expect.poll(() => plateX(bo, 'Ada')).toBeCloseTo(middle, -1);

  const network = ada.getByRole('region', { name: 'Network' });
  await expect
    .poll(() => network.innerText())
    .toMatch(/^1 in view\s+Transport\s+WebSocket\s+Round trip\s+[\d,]+ ms/);
  await bo.getByRole('button', { name: 'Leave' }).press('Enter');
  await bo.getByRole('button', { name: 'Enter the world' }).waitFor();
  await expect.poll(() => network.innerText()).toMatch(/^0 in view/);
});

test('refusals are explained, and a reload keeps the login', async () => {
  const { account } = await newAccount(server.api);
  const page = await visit();
  await submitAccount(page, 'Create account', 'somebody', 'short');
  await expect.poll(notice(page)).toMatch(/password.* 8 /i);
  await submitAccount(page, 'Log in', account, 'not the password');
  await expect.poll(notice(page)).toMatch(/wrong/i);

  await submitAccount(page, 'Log in', account);
  await page.getByRole('radio', { name: 'Main' }).waitFor();
  await page.reload();
  await page.getByRole('button', { name: 'Log out' }).click();
  await page.getByLabel('Password').waitFor();
  expect(await notice(page)()).toBe('');
});

test('a dropped WebSocket resumes, and a login elsewhere is explained', async () => {
  const { account } = await newAccount(server.api);
  const sockets: WebSocketRoute[] = [];
  let online = true;
  const page = await visit((fresh) =>
    fresh.routeWebSocket(/./, (socket) =>
      online ? void sockets.push(socket.connectToServer()) : socket.close(),
    ),
  );
  await submitAccount(page, 'Log in', account);
  await enterAs(page, 'Cleo');

  const status = () => page.locator('#link-state').textContent();
  online = false;
  await sockets[0].close();
  await expect.poll(status).toBe('Connection lost. Reconnecting…');
  online = true;
  await expect.poll(status).toBe('');

  await new AuthClient(server.api).login(account, PASSWORD);
  await page.getByLabel('Password').waitFor();
  expect(await notice(page)()).toMatch(/elsewhere|another|somewhere else/i);
});

test('a name that looks like markup is shown as text', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const characters = [{ characterId: 1, serverId: 'main', name }];
  const page = await visit((fresh) =>
    fresh.route('**/characters', (route) => route.fulfill({ json: { characters } })),
  );
  await submitAccount(page, 'Log in', (await newAccount(server.api)).account);
  expect(await page.getByRole('radio', { name }).isChecked()).toBe(true);
  expect(await page.locator('#characters img').count()).toBe(0);
});
