import type { Cue, Entity, GameClient, Point } from '@throng/client';
import type { Camera } from 'three';
import type { Troupe } from '../../figures/troupe.js';
import { onScreen } from '../../geometry.js';
import { byId, moveTo, styled } from '../dom.js';

/** Past this many, the oldest goes early. */
const MAX_FLOATERS = 32;
const LIFE_SECONDS = 1.3;
const RISE_PIXELS = 46;
/** Numbers take these places in turn, so that quick hits do not cover each other. */
const LANES_PIXELS = [
  { x: -38, y: 0 },
  { x: 38, y: 0 },
  { x: -66, y: 26 },
  { x: 66, y: 26 },
  { x: -72, y: -26 },
  { x: 72, y: -26 },
];

interface Floater {
  readonly node: HTMLElement;
  readonly at: Point;
  readonly lanePixels: Readonly<Record<'x' | 'y', number>>;
  ageSeconds: number;
}

/** Numbers that rise from those whom the player hurts or heals, from the target, and from the player. */
export class Floaters {
  readonly #root = byId('floaters', HTMLElement);
  readonly #floaters: Floater[] = [];
  #count = 0;

  constructor(
    game: GameClient,
    private readonly troupe: Troupe,
    targeting: { readonly target: Entity | undefined },
  ) {
    this.#root.replaceChildren();
    game.on('cue', (cue) => {
      const { source, target, kind, critical } = cue;
      const text = wordsFor(cue);
      const whose = target === game.self ? 'taken' : source === game.self ? 'dealt' : 'seen';
      if (!text || !target || (whose === 'seen' && target !== targeting.target)) return;
      this.#add(target, text, `${kind} ${whose} ${critical ? 'critical' : ''}`);
    });
  }

  draw(camera: Camera, seconds: number): void {
    while ((this.#floaters[0]?.ageSeconds ?? 0) > LIFE_SECONDS)
      this.#floaters.shift()?.node.remove();
    for (const floater of this.#floaters) {
      const { node, at, lanePixels } = floater;
      const share = floater.ageSeconds / LIFE_SECONDS;
      const spot = onScreen(at, camera);
      node.style.opacity = spot ? Math.min(3 - 3 * share, 1).toFixed(2) : '0';
      if (spot)
        moveTo(node, {
          x: spot.x + lanePixels.x,
          y: spot.y + lanePixels.y - RISE_PIXELS * Math.sqrt(share),
        });
      floater.ageSeconds += seconds;
    }
  }

  #add(entity: Entity, text: string, className: string): void {
    const at = this.troupe.of(entity)?.at(0.6);
    if (!at) return;
    const node = this.#root.appendChild(styled('span', className, text));
    const lanePixels = LANES_PIXELS[this.#count++ % LANES_PIXELS.length] ?? { x: 0, y: 0 };
    if (this.#floaters.push({ node, at, lanePixels, ageSeconds: 0 }) > MAX_FLOATERS) {
      this.#floaters.shift()?.node.remove();
    }
  }
}

function wordsFor({ kind, amount, absorbed, critical }: Cue): string | undefined {
  if (kind === 'damaged')
    return amount === 0 && absorbed > 0 ? 'Absorbed' : `${amount}${critical ? '!' : ''}`;
  if (kind === 'healed') return amount > 0 ? `+${amount}` : undefined;
  if (kind === 'evaded') return 'Evaded';
  return undefined;
}
