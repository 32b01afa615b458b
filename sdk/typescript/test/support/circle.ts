import { Disconnect_Reason as Reason } from '#messages';
import { encode } from '../../src/wire/frames.js';
import { Rig } from './rig.js';

/** Ada's social life, with entity 2 in view. */
export function enterCircle() {
  const rig = Rig.entered();
  let [number, tick] = [0, 3];
  rig.snapshot(tick, { movers: [{ id: 2, x: 3200 }] });
  return {
    ...rig.session.circle,
    rig,
    tell(kind: string, value: object = {}) {
      const page = { number: number++, frame: encode({ case: kind, value }) };
      rig.snapshot((tick += 3), { page });
    },
    told: (event: string) => rig.told.filter(([name]) => name === event).map(([, it]) => it),
    /** What the player has asked of the present node since the last call. */
    deeds() {
      rig.run(40);
      return rig.stream.take('action').map(({ action }) => ({ [action.case]: action.value }));
    },
    depart: () => rig.receive('disconnect', { reason: Reason.TRAVELLING, enterToken: 'onward' }),
    arrive() {
      rig.enter();
      number = 0;
    },
  };
}
