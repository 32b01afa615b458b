import { encode } from '../../src/wire/frames.js';
import { Rig } from './rig.js';

export const WOLF = 2;

/** The player is entity 1, and a wolf stands 3.2 m along X. */
export function enter(changes = {}) {
  const rig = Rig.entered(changes);
  let [number, tick] = [0, 0];
  const tell = (kind: string, value: object, contents = {}) => {
    const page = { number: number++, frame: encode({ case: kind, value }) };
    rig.snapshot((tick += 3), { page, ...contents });
  };
  const see = (movers) => rig.snapshot((tick += 3), { movers });
  see([{ id: WOLF, x: 3200 }]);
  const { player, crowd } = rig.world;
  const sent = (kind: string) => {
    rig.run(40);
    return rig.stream.take(kind);
  };
  const told = (event: string) => rig.told.filter(([name]) => name === event).map(([, it]) => it);
  return {
    rig,
    player,
    journal: player.journal,
    wolf: crowd.entities.get(WOLF),
    tell,
    see,
    sent,
    told,
  };
}
