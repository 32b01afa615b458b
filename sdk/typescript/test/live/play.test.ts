// The game is test/support/games/arena.
import { expect, inject, test } from 'vitest';
import { join, newAccount, relayed } from '../support/players.js';
import { administer } from '../support/server.js';

const server = inject('arena');

test('a mage talks, gathers, fights across a dropped link, and trades messages with a script', async () => {
  const { auth } = await newAccount(server.api);
  const options = await auth.characterOptions();
  expect(options.classes.map(({ id }) => id)).toEqual(['warrior', 'mage']);
  const choices = { class: 'mage', familyName: 'Thorn', appearance: { hair: 'red' } };
  const { characterId } = await auth.createCharacter('main', 'Ysolde', choices);
  const { ticket, cut } = await relayed(await auth.selectRealm('main', characterId));
  const game = await join(ticket, { udp: false });
  const heard = [];
  for (const name of ['cue', 'using', 'message']) game.on(name, (it) => heard.push(it));

  await expect
    .poll(() => game.self.descriptor)
    .toMatchObject({ kind: 'mage', familyName: 'Thorn' });
  await administer(server, `/characters/${characterId}/teleport`, { x: 200, z: 0 });
  const near = async (kind: string) => {
    const find = () =>
      [...game.entities.values()].find((it) => it.descriptor?.kind === kind && it.latest.x > 100);
    await expect.poll(find).toBeDefined();
    return find();
  };
  const [keeper, rat] = [await near('keeper'), await near('rat')];
  expect([game.relationTo(keeper), game.relationTo(rat)]).toEqual(['friendly', 'neutral']);

  expect(await game.interact(keeper)).toMatchObject({ accepted: true });
  await expect.poll(() => game.dialogue?.npc).toBe(keeper);
  await game.choose(0);
  await expect.poll(() => game.quests.get('rats')?.text).toBe('Slay the grey rat');

  await expect.poll(() => game.map.objects.has('sage')).toBe(true);
  await game.interact(game.map.objects.get('sage'));
  await expect.poll(() => game.properties.coins).toBe(1);
  expect(heard).toContainEqual(expect.objectContaining({ object: 'sage' }));

  // The rat is behind. The turn is not yet a step when the second try is made.
  expect((await game.use('spark', rat)).code).toBe('NOT_FACING');
  game.steer({ x: 0, z: 0, facing: Math.PI });
  game.watch(rat);
  const verdict = game.use('spark', rat);
  cut();
  expect((await verdict).code).toBe('ACCEPTED');
  await expect
    .poll(() => rat.status?.pools[0])
    .toEqual({ resource: 'health', points: 10, max: 20 });
  expect(heard.filter((it) => it?.kind === 'damaged' && it.target === rat)).toHaveLength(1);

  await game.use('meteor', rat);
  await expect.poll(() => rat.latest.gait).toBe('dead');
  expect(game.readyAtMs('meteor') - game.zoneTimeMs).toBeGreaterThan(3_000_000);
  await game.abandon('rats');
  await expect.poll(() => game.quests.size).toBe(0);

  expect((await game.send(1000, { word: 7, share: 3 })).code).toBe('INVALID');
  await game.send(1000, { word: 'hey', share: 3 });
  await expect.poll(() => heard).toContainEqual({ id: 1000, fields: { word: 'hey!', share: 1.5 } });
});
