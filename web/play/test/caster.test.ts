import { expect, test } from 'vitest';
import { Caster } from '../src/acts/caster.js';
import { Targeting } from '../src/acts/targeting.js';

const ability = (id: string, changes = {}) => ({
  id,
  name: id,
  level: 1,
  aim: 'target',
  range: 10,
  cost: {},
  castMs: 0,
  ...changes,
});
const at = (x: number, z: number) => ({ x, y: 0, z, facing: 0 });
const monster = (x: number, z: number, health = 1) => ({ pose: at(x, z), health, descriptor: {} });

/** The player stands at the origin and looks along +Z, as does the camera. */
function play(abilities, ...others) {
  const [used, told] = [[], []];
  const game = {
    self: { pose: at(0, 0), health: 1, status: { pools: [{ resource: 'mana', points: 4 }] } },
    entities: new Map(others.entries()),
    sheet: { abilities, resourceNames: new Map([['mana', 'Mana']]) },
    rules: { height: 2 },
    map: { floorAt: () => 0 },
    zoneTimeMs: 0,
    readyAt: 0,
    verdict: { code: 'ACCEPTED', message: '' },
    readyAtMs: () => game.readyAt,
    relationTo: () => 'hostile',
    on: () => undefined,
    watch: () => undefined,
    use: async (...use) => used.push(use) && game.verdict,
  };
  const targeting = new Targeting(game, { yaw: 0 });
  const voice = { face: () => undefined, tell: (message) => message && told.push(message) };
  return { game, used, told, targeting, caster: new Caster(game, targeting, voice) };
}

test('Tab goes round the living enemies in range, those ahead first', () => {
  const [behind, ahead, beyond] = [monster(0, -3), monster(0, 5), monster(0, 20)];
  const { targeting } = play([], behind, monster(0, 1, 0), beyond, monster(0, 60), ahead);
  expect([1, 2, 3, 4].map(() => targeting.next())).toEqual([ahead, behind, beyond, ahead]);
});

test('a press just too early waits, and one far too early is refused', () => {
  const [bolt, wolf] = [ability('Bolt'), monster(0, 5)];
  const { game, caster, used, told } = play([bolt], wolf);
  game.readyAt = 1000;
  caster.press(bolt);
  game.zoneTimeMs = 700;
  caster.press(bolt);
  expect([told, used]).toEqual([['Bolt is not ready yet.'], []]);
  game.zoneTimeMs = 1000;
  caster.update();
  caster.update();
  expect(used).toEqual([['Bolt', wolf]]);
});

test('a refusal names the resource, or gives the words of the server', async () => {
  const [nova, bolt] = [ability('Nova', { cost: { mana: 5 } }), ability('Bolt')];
  const { game, caster, told } = play([nova, bolt]);
  caster.press(nova);
  game.verdict = { code: 'NO_TARGET', message: '' };
  caster.press(bolt);
  game.verdict = { code: 'UNAVAILABLE', message: 'not on holy ground' };
  caster.press(bolt);
  await expect
    .poll(() => told)
    .toEqual(['Not enough Mana.', 'You need a target.', 'Not on holy ground.']);
});

test('an aim at the ground stays in range, and a shot flies at the height of a chest', () => {
  const [meteor, shot] = [
    ability('Meteor', { aim: 'ground' }),
    ability('Shot', { aim: 'direction' }),
  ];
  const { caster, used } = play([meteor, shot]);
  for (const aimed of [meteor, shot]) {
    caster.press(aimed);
    caster.pointed = at(50, 0);
    caster.release();
  }
  expect(used).toEqual([
    ['Meteor', { x: expect.closeTo(9.7), y: 0, z: 0 }],
    ['Shot', { x: 50, y: 1.5, z: 0 }],
  ]);
});

test('an aim ends when a reload takes its ability away', () => {
  const meteor = ability('Meteor', { aim: 'ground' });
  const { game, caster, used } = play([meteor]);
  caster.press(meteor);
  game.sheet = { abilities: [] };
  caster.release();
  expect([caster.aiming, used]).toEqual([undefined, []]);
});
