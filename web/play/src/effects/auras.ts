import type { Point } from '@throng/client';
import type { Figure } from '../figures/figure.js';
import type { Sprites } from './sprites.js';

const TURN = 2 * Math.PI;
const GOLDEN_ANGLE = 2.39996;

type Aura = (sprites: Sprites, figure: Figure, seconds: number) => void;

/** A point on a level circle. */
export function around({ x, y, z }: Point, radius: number, angle: number): Point {
  return { x: x + radius * Math.sin(angle), y, z: z + radius * Math.cos(angle) };
}

function rising(count: number, radius: number, young: number, old: number): Aura {
  return (sprites, figure, seconds) => {
    for (let index = 0; index < count; index++) {
      const age = (1.3 * seconds + index / count) % 1;
      const out = 0.7 * figure.radius * (1 - 0.6 * age);
      const at = around(figure.at(0.15 + age), out, index * GOLDEN_ANGLE);
      const size = radius * figure.scale * (1 - 0.7 * age);
      sprites.add('glow', at, size, age < 0.4 ? young : old, Math.min(6 * age, 0.85));
    }
  };
}

function circling(count: number, share: number, speed: number, colour: number): Aura {
  return (sprites, figure, seconds) => {
    for (let index = 0; index < count; index++) {
      const angle = speed * seconds + (TURN * index) / count;
      sprites.add('star', around(figure.at(share), 0.8 * figure.radius, angle), 0.2, colour);
    }
  };
}

const AURAS = new Map<string, Aura>([
  ['burning', rising(9, 0.32, 0xffb02e, 0xf2571f)],
  ['enraged', rising(6, 0.16, 0xff4530, 0xb81c14)],
  ['stunned', circling(4, 1.05, 4, 0xffdf4d)],
  ['frozen', circling(6, 0.25, 0.4, 0xa5e2ff)],
  [
    'shield',
    (sprites, figure, seconds) => {
      const radius = Math.max(0.68 * figure.height, 1.2 * figure.radius);
      sprites.add('bubble', figure.at(0.5), radius, 0x9fdcff, 0.75 + 0.15 * Math.sin(4 * seconds));
    },
  ],
]);

const CASTING = circling(3, 0.6, 7, 0xd9c2ff);

/** Draws what lasts round a figure: the looks of its effects, and its cast. */
export function drawAuras(sprites: Sprites, figure: Figure, seconds: number): void {
  for (const look of figure.model.descriptor?.effectLooks ?? []) {
    AURAS.get(look)?.(sprites, figure, seconds);
  }
  if (figure.casting) CASTING(sprites, figure, seconds);
}
