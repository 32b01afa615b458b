// How worn items look. Each differs from what a class carries anyway, so that wearing one shows.
import { CylinderGeometry } from 'three';
import { itemWord, type ItemWord } from '../item-words.js';
import { bead, box, PAINT, part, type Paint } from './parts.js';
import { bow, held, helm, pauldrons, pointedHat, pole, shield } from './people.js';
import { shoulder, skirt, sword, tube, type Outfit } from './people.js';

const VELVET = 0x5b34b8;

const coat = (paint: Paint) =>
  part(new CylinderGeometry(0.2, 0.295, 0.72, 10).scale(1, 1, 0.82), [0, 0.95, 0], paint);
const band = (radius: number, y: number) =>
  part(tube(radius, radius + 0.01, 0.07, 10).scale(1, 1, 0.86), [0, y, 0], PAINT.gold);

const GEAR: Partial<Record<ItemWord, Outfit>> = {
  sword: { hand: () => [...sword(1), held(bead(0.05).translate(0, -0.04, -0.1), PAINT.gold)] },
  dagger: { hand: () => sword(0.32) },
  axe: {
    hand: () => [
      held(box(0.045, 0.045, 0.9).translate(0, 0, 0.33).rotateX(-0.6), PAINT.wood),
      held(box(0.03, 0.34, 0.24).translate(0, -0.1, 0.64).rotateX(-0.6), PAINT.steel),
    ],
  },
  staff: { hand: () => pole(bead(0.15), { glow: 0xffb347 }) },
  bow: { hand: () => [bow(0.7, PAINT.gold)] },
  shield: { arm: () => shield(PAINT.gold) },
  helm: { head: helm },
  hat: { head: () => [...pointedHat(VELVET), part(bead(0.06), [0, 1.83, 0.15], PAINT.gold)] },
  armour: { torso: () => [coat(PAINT.steel), band(0.27, 0.84), ...pauldrons()] },
  robe: { torso: () => [coat(VELVET), skirt(VELVET), band(0.27, 0.84), band(0.36, 0.27)] },
  amulet: { neck: () => [part(bead(0.06), [0, 1.16, 0.19], { glow: 0x5ff0dd })] },
  ring: { finger: () => [part(bead(0.04), [0.31, 0.79, 0.05], { glow: 0xff6a55 }, shoulder(1))] },
};

/** Those of some looks that can be drawn, in an order of their own. */
export function gearWords(looks: readonly string[]): ItemWord[] {
  const words = looks.map(itemWord);
  return (Object.keys(GEAR) as ItemWord[]).filter((word) => words.includes(word));
}

export function wearing(outfit: Outfit, words: readonly ItemWord[]): Outfit {
  return words.reduce((worn, word) => ({ ...worn, ...GEAR[word] }), outfit);
}
