// The game is sdk/typescript/test/support/games/arena.
import { afterAll, expect, inject, test } from 'vitest';
import { newAccount } from '../../../../sdk/typescript/test/support/players.js';
import { administer } from '../../../../sdk/typescript/test/support/server.js';
import { launchChromium } from '../support/chromium.js';
import { enterAs, open, reads, record, submitAccount } from '../support/pages.js';

const server = inject('arena');
const browser = await launchChromium();
afterAll(() => browser.close());

test('a new mage takes a quest, fights for it, levels up, dies and respawns', async () => {
  const page = await open(browser, server);
  const { keyboard } = page;
  const [own, target, quests] = ['Your character', 'Target', 'Quests'].map((name) =>
    page.getByRole('region', { name, exact: true }),
  );
  const ability = (name: string) =>
    page.getByRole('group', { name: 'Abilities' }).getByRole('button', { name });
  const plate = (name: string) => page.locator('#plates > div', { hasText: name });
  const [hints, numbers, banners, log] = await Promise.all(
    ['hint', 'floaters', 'banners', 'log'].map((id) => record(page, id)),
  );

  await submitAccount(page, 'Log in', (await newAccount(server.api)).account);
  await page.getByRole('radio', { name: 'Mage' }).check();
  await page.getByRole('radio', { name: 'Red' }).check();
  await page.getByLabel('Family name').fill('Ash');
  const created = page.waitForResponse(
    (it) => it.request().method() === 'POST' && it.url().endsWith('/characters'),
  );
  const id = await enterAs(page, 'Gwen');
  expect(await (await created).json()).toMatchObject({
    class: 'mage',
    appearance: { hair: 'red' },
  });
  await reads(own).toContain('Gwen Ash Level 1 Mage Health 1000 / 1000 Mana 50 / 50');
  await reads(ability('Fade')).toContain('Lv 2');
  await keyboard.press('Digit4');
  await expect.poll(hints).toContain('You learn Fade at level 2.');

  // What the game says stays text.
  await page.getByRole('button', { name: 'Talk to Keeper' }).waitFor();
  await keyboard.press('KeyE');
  await reads(page.getByRole('dialog', { name: 'Keeper' })).toContain('Rats <b>everywhere</b>!');
  await expect.poll(log).toContain('Keeper: <img src=x> Psst.');
  await page.getByRole('button', { name: 'Leave them to <i>me</i>.' }).click();
  await reads(quests).toContain('Rat <u>Trouble</u> Slay the grey rat');

  // A cast has a bar until it is broken off.
  await keyboard.press('Digit3');
  await page.getByRole('meter', { name: 'Trance' }).waitFor();
  await keyboard.press('Escape');
  await page.getByRole('meter', { name: 'Trance' }).waitFor({ state: 'hidden' });

  await plate('Grey Rat').waitFor();
  await keyboard.press('Tab');
  await reads(target).toMatch(/^Grey Rat Level 1 .*Health 20 \/ 20/);
  await keyboard.press('Digit1');
  await reads(target).toContain('Health 10 / 20');
  await reads(own).toContain('Mana 45 / 50');
  await expect
    .poll(() => plate('Grey Rat').locator('.health i').getAttribute('style'))
    .toContain('50%');
  await expect.poll(numbers).toEqual(expect.arrayContaining(['10', '1']));
  await ability('Spark').click();
  await reads(target).toContain('Health Dead');
  await reads(quests).toContain('Slay the brown rat');

  const box = await plate('Brown Rat').boundingBox();
  const brownRat = [box.x + box.width / 2, box.y + box.height + 22] as const;
  await page.mouse.click(...brownRat);
  await reads(target).toContain('Brown Rat Level 3');
  await keyboard.press('Digit2');
  await page.getByText('Click where to aim Meteor').waitFor();
  await page.mouse.click(...brownRat);
  await reads(ability('Meteor')).toMatch(/\b(60|59|58)m/);

  await expect.poll(banners).toContain('Quest completeRat <u>Trouble</u>');
  await expect.poll(banners).toContain('Level 2You have learnt Fade.');
  await reads(own).toMatch(/Level 2 Mage .* Coins 5/);
  await reads(page.getByRole('meter', { name: 'Experience' })).toContain('0 / 500');
  expect(await quests.isVisible()).toBe(false);

  await keyboard.press('Digit4');
  await reads(own).toContain('Faded');
  await page.locator('#hud.stealthy').waitFor();
  await administer(server, `/characters/${id}/teleport`, { x: -200, z: -6 });
  await plate('Ogre').waitFor();
  await keyboard.press('Digit1'); // With no living target, it finds the nearest enemy.
  await reads(page.getByRole('region', { name: 'Death' })).toContain('You died Slain by Ogre');
  await page.getByRole('button', { name: 'Respawn', exact: true }).click();
  await reads(own).toMatch(/Health 1000 \/ 1000 .* x 0\.0 · y 0\.0 · z 0\.0/);
  expect(await page.getByText('You died').isVisible()).toBe(false);
});
