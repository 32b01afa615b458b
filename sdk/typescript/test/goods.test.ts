import { describe, expect, test } from 'vitest';
import { Enhanced_Outcome, ItemKind_Binding, MailHandle_Deed, Place } from '#items';
import { Service, Trade_State } from '#items';
import { Verdict } from '#play';
import { enter } from './support/player.js';

const LARGEST = Number.MAX_SAFE_INTEGER;
const bag = (index: number) => ({ place: Place.BAG, index });
const herbs = (count: number) => ({ item: 'herb', count: BigInt(count) });
const SWORD = { item: 'sword', count: 1n, id: BigInt(LARGEST), enhancement: 2, wear: 3 };

/** The player has five herbs, a sword and ten gold. */
function enterWithGoods() {
  const game = enter();
  game.tell('inventorySetup', { currencies: [{ id: 'gold' }, { id: 'pearls' }], npcRange: 5500 });
  game.tell('inventoryUpdate', {
    reset: true,
    bag: { slots: 4, nextSlots: 2, nextPrice: { gold: 7n } },
    slots: [
      { slot: bag(2), stack: SWORD },
      { slot: bag(0), stack: herbs(5) },
    ],
    money: { gold: 10n },
  });
  const { goods } = game.player;
  const [herb, sword] = goods.inventory.bag.items.values();
  const deeds = () => game.sent('action').map(({ action }) => ({ [action.case]: action.value }));
  return { ...game, goods, herb, sword, deeds };
}

describe('the inventory', () => {
  test('is in plain numbers, in the order of its slots, with every currency', () => {
    const { goods, herb, sword } = enterWithGoods();
    expect(herb).toMatchObject({ kind: 'herb', count: 5, id: undefined });
    expect(sword).toMatchObject({ id: LARGEST, slot: { place: 'bag', index: 2 }, wear: 3 });
    expect(goods.inventory.money).toEqual({ gold: 10, pearls: 0 });
    expect(goods.inventory.bag.expansion).toEqual({ slots: 2, price: { gold: 7 } });
    expect(goods.economy.npcRange).toBe(5.5);
  });

  test('shows an update in several parts at once, and leaves the last object as it was', () => {
    const { goods, herb, tell, told } = enterWithGoods();
    const before = goods.inventory;
    tell('inventoryUpdate', { more: true, slots: [{ slot: bag(2) }], money: { gold: 0n } });
    expect(goods.inventory).toBe(before);
    const slot = { place: Place.GEAR, gear: 'hand' };
    tell('inventoryUpdate', { slots: [{ slot, stack: SWORD }] });

    expect(told('inventory')).toEqual([before, goods.inventory]);
    expect([before.bag.items.size, before.gear.size, before.money.gold]).toEqual([2, 0, 10]);
    expect(goods.inventory.gear.get('hand').slot).toEqual({ place: 'gear', gear: 'hand' });
    expect([...goods.inventory.bag.items.keys(), goods.inventory.money.gold]).toEqual([0, 0]);
    expect(goods.inventory.bag.items.get(0)).toBe(herb);
  });

  test('forgets all at a reset, the bank too, and ignores a place that is newer', () => {
    const { goods, tell } = enterWithGoods();
    const slots = [{ slot: { place: Place.BANK, index: 1 }, stack: herbs(9) }];
    tell('inventoryUpdate', { bank: { slots: 8 }, slots, banked: { gold: 4n } });
    expect(goods.inventory.bank.items.get(1).count).toBe(9);
    expect(goods.inventory.banked.gold).toBe(4);

    const places = [Place.ASIDE, 99].map((place) => ({ slot: { place }, stack: herbs(1) }));
    tell('inventoryUpdate', { reset: true, bag: { slots: 4 }, slots: places });
    const { bag, bank, aside, money } = goods.inventory;
    expect([bag.items.size, bank, aside.length, money.gold]).toEqual([0, undefined, 1, 0]);
  });
});

describe('actions on goods', () => {
  test('each names what the player saw', () => {
    const { goods, herb, sword, wolf, tell, deeds } = enterWithGoods();
    tell('inventoryUpdate', { receipts: { receipts: [{ stack: herbs(1) }, { stack: SWORD }] } });
    tell('trade', { state: Trade_State.OPEN, revision: 8 });
    const seen = goods.trade;
    tell('trade', { state: Trade_State.OPEN, revision: 9 });

    void goods.move({ ...herb, count: 2 }, { place: 'bank', index: 0 }, wolf);
    void goods.use(herb);
    void goods.enhance(sword);
    void goods.expand('bag');
    void goods.buyBack(goods.inventory.receipts[1], wolf);
    void goods.lockTrade(seen);
    void goods.confirmTrade(seen);
    const from = { slot: bag(0), item: 'herb', count: 2n };
    expect(deeds()).toMatchObject([
      { inventoryMove: { from, to: { place: Place.BANK, index: 0 }, npc: wolf.id } },
      { inventoryUse: { item: { count: 1n } } },
      { enhance: { item: { slot: bag(2), item: 'sword', id: SWORD.id }, from: 2 } },
      { inventoryExpand: { place: Place.BAG, slots: 4 } },
      { buyBack: { receipt: 1, item: 'sword', id: SWORD.id } },
      { tradeLock: { revision: 8 } },
      { tradeConfirm: { revision: 8 } },
    ]);
  });

  test('a place alone has no index, and an amount of nothing is left out', () => {
    const { goods, sword, wolf, deeds } = enterWithGoods();
    void goods.move(sword, { place: 'bag' });
    void goods.repair('all', wolf);
    void goods.withdraw('gold', LARGEST);
    void goods.sendLetter({ to: 'Bo', subject: 'Hi', money: { gold: 3, pearls: 0 } });
    const [{ inventoryMove }, { repair }, ...others] = deeds();
    expect([inventoryMove.to.index, repair.item]).toEqual([undefined, undefined]);
    expect(others).toMatchObject([
      { bankMoney: { amount: { count: BigInt(LARGEST) }, withdraw: true } },
      { mailSend: { to: 'Bo', money: [{ goods: 'gold', count: 3n }] } },
    ]);
  });

  test.each([-1, 1.5, NaN, Infinity, 2 ** 53, '3'])('a count of %o never leaves', async (count) => {
    const { goods, herb, wolf, deeds } = enterWithGoods();
    const verdicts = await Promise.all([
      goods.discard({ ...herb, count }),
      goods.sell([{ ...herb, count }], wolf),
      goods.buy({ herb: count }, wolf),
      goods.deposit('gold', count),
      goods.craft('tea', count),
      goods.offer({ money: { gold: count } }),
    ]);
    const message = `A count must be a whole number from 1 to ${LARGEST}, not ${count}.`;
    expect(verdicts).toEqual(Array(6).fill({ accepted: false, code: 'INVALID', message }));
    expect(deeds()).toEqual([]);
  });

  test('one waits as long as the commit does; undone differs from unknown', async () => {
    const { rig, goods, herb, sword, tell, deeds } = enterWithGoods();
    const [first, second] = [goods.discard(herb), goods.discard(sword)];
    for (let second = 0; second < 120; second++) {
      rig.run(1000);
      tell('growth', {});
    }
    expect(deeds()).toHaveLength(2);
    tell('actionResult', { number: 1, verdict: Verdict.NOT_SAVED, message: 'Undone.' });
    rig.session.leave();
    rig.run(2000);
    expect(await first).toEqual({ accepted: false, code: 'NOT_SAVED', message: 'Undone.' });
    expect((await second).code).toBe('CLOSED');
  });

  test('recipes are fetched page by page, once for two callers, and shown whole', async () => {
    const { rig, goods, tell, told, deeds } = enterWithGoods();
    const verdicts = Promise.all([goods.listRecipes(), goods.listRecipes()]);
    expect(deeds()).toMatchObject([{ listRecipes: { from: 0 } }]);
    tell('recipes', { total: 3, recipes: [{ id: 'tea', needs: { herb: 2n } }, { id: 'soup' }] });
    tell('actionResult', { number: 1 });
    await rig.settle();
    expect(deeds()).toMatchObject([{ listRecipes: { from: 2 } }]);
    tell('recipes', { from: 2, total: 3, recipes: [{ id: 'pie' }] });
    tell('actionResult', { number: 2 });
    expect(await verdicts).toMatchObject([{ accepted: true }, { accepted: true }]);
    expect(told('recipes')).toMatchObject([
      [{ id: 'tea', needs: { herb: 2 } }, { id: 'soup' }, { id: 'pie' }],
    ]);
  });
});

describe('what the player is told of goods', () => {
  test('a kind has words for its enums, and a share for its odds', () => {
    const { goods, tell } = enterWithGoods();
    const enhancements = [{ cost: { gold: 5n }, chance: 25, failure: Enhanced_Outcome.DESTROYED }];
    tell('itemKind', { id: 'sword', binding: ItemKind_Binding.BINDS_ON_EQUIP, enhancements });
    expect(goods.kinds.get('sword')).toMatchObject({
      binding: 'equip',
      enhancements: [{ cost: { gold: 5 }, chance: 25, failure: 'destroyed' }],
    });
  });

  test('a drop is in metres and milliseconds, until it goes', () => {
    const { goods, tell, told } = enterWithGoods();
    const drop = { id: 4, at: { x: 1500 }, goods: { goods: 'gold', count: 3n }, freeTick: 30 };
    tell('drops', { drops: [drop] });
    expect(goods.drops.get(4)).toMatchObject({ x: 1.5, count: 3, freeAtMs: expect.closeTo(1000) });
    tell('drops', { gone: [4, 5] });
    expect([goods.drops.size, told('dropGone')]).toEqual([0, told('drop')]);
  });

  test('a trade is held only while it is under way', () => {
    const { goods, wolf, tell, told } = enterWithGoods();
    const theirs = { items: [{ stack: SWORD }], money: { gold: 2n }, locked: true };
    tell('trade', { state: Trade_State.SETTLING, partner: wolf.id, theirs });
    expect(goods.trade.partner).toBe(wolf);
    expect(goods.trade).toMatchObject({
      mine: { items: [], locked: false },
      theirs: { items: [{ kind: 'sword' }], money: { gold: 2 }, locked: true },
    });
    tell('trade', { state: Trade_State.COMPLETED });
    expect([goods.trade, told('trade').at(-1).state]).toEqual([undefined, 'completed']);
  });

  test('a partner who is out of view can be answered, and a newer state ends no trade', () => {
    const { goods, tell, deeds } = enterWithGoods();
    tell('trade', { state: Trade_State.INVITED, partner: 77 });
    expect(goods.trade.partner).toBeUndefined();
    void goods.requestTrade({ id: goods.trade.partnerId });
    expect(deeds()).toMatchObject([{ tradeRequest: { player: 77 } }]);
    tell('trade', { state: 99 });
    expect(goods.trade.state).toBe('settling');
  });

  test('a letter is announced, listed and taken', () => {
    const { goods, tell, told, deeds } = enterWithGoods();
    tell('mailNotice', { unread: 1, arrived: true });
    tell('mailPage', { total: 1, letters: [{ id: 6n, items: [herbs(2)], sentMs: 5000n }] });
    const [letter] = goods.mailPage.letters;
    expect([goods.unreadLetters, told('mail')]).toEqual([1, [{ unread: 1, arrived: true }]]);
    expect(letter).toMatchObject({ sentMs: 5000, expiryMs: undefined });
    expect(() => goods.handleLetter(letter, 'burn')).toThrow(TypeError);
    void goods.handleLetter(letter, 'take');
    expect(deeds()).toMatchObject([{ mailHandle: { letter: 6n, deed: MailHandle_Deed.TAKE } }]);
  });

  test('a descriptor has gear looks, and the services that this SDK knows', () => {
    const { wolf, tell } = enter();
    const services = [Service.BANK, 99, Service.VENDOR];
    tell('entityDescriptor', { id: wolf.id, gearLooks: { head: 'helm' }, services });
    expect(wolf.descriptor.gearLooks).toEqual({ head: 'helm' });
    expect(wolf.descriptor.services).toEqual(['bank', 'vendor']);
  });
});
