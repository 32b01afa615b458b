// The parts of whatever stands upright. A person is about 1.8 m tall.
import { CapsuleGeometry, ConeGeometry, CylinderGeometry, IcosahedronGeometry } from 'three';
import { SphereGeometry, TorusGeometry, type BufferGeometry } from 'three';
import { ball, bead, box, PAINT, part, SIDES, spike, type Joint, type Paint } from './parts.js';

const RIGHT = -1;

const hip = (side: number): Joint => ({ y: 0.68, stride: side, air: 0.6 * side, ride: 0.9 });
export const shoulder = (side: number, y = 1.22): Joint => ({
  y,
  stride: -0.9 * side,
  air: 2.4,
  strike: side === RIGHT ? 2.3 : -0.5,
  ride: 0.6,
  cast: side === RIGHT ? 0.6 : 1.5,
});

export const tube = (top: number, bottom: number, length: number, sides = 6) =>
  new CylinderGeometry(top, bottom, length, sides, 1, true);
const cap = (radius: number, depth: number) =>
  new SphereGeometry(radius, 10, 5, 0, 2 * Math.PI, 0, depth);

function body(): BufferGeometry[] {
  return [
    part(new CylinderGeometry(0.19, 0.28, 0.7, 10).scale(1, 1, 0.78), [0, 0.95, 0], 'cloth'),
    part(tube(0.25, 0.26, 0.07, 10).scale(1, 1, 0.8), [0, 0.86, 0], PAINT.leather),
    part(new SphereGeometry(0.24, 10, 7), [0, 1.52, 0], 'skin'),
    part(cap(0.265, 1.75).rotateX(-0.65), [0, 1.53, -0.005], 'hair'),
    ...SIDES.flatMap((side) => [
      part(box(0.04, 0.07, 0.03), [0.085 * side, 1.52, 0.215], PAINT.dark),
      part(new CapsuleGeometry(0.068, 0.32, 2, 6), [0.28 * side, 1.06, 0], 'cloth', shoulder(side)),
      part(new SphereGeometry(0.068, 6, 4), [0.28 * side, 0.81, 0], 'skin', shoulder(side)),
      part(tube(0.09, 0.07, 0.6), [0.11 * side, 0.4, 0], PAINT.dark, hip(side)),
      part(box(0.15, 0.12, 0.25), [0.11 * side, 0.06, 0.04], PAINT.leather, hip(side)),
    ]),
  ];
}

/** Something in the right hand, whose grip is at its origin. */
export function held(shape: BufferGeometry, paint: Paint): BufferGeometry {
  return part(shape, [0.28 * RIGHT, 0.81, 0], paint, shoulder(RIGHT));
}

export function sword(length: number): BufferGeometry[] {
  const tilt = -0.45;
  const blade = box(0.025, 0.09, length).translate(0, 0, 0.1 + length / 2);
  const guard = box(0.05, 0.24, 0.04).translate(0, 0, 0.1);
  return [held(blade.rotateX(tilt), PAINT.steel), held(guard.rotateX(tilt), PAINT.gold)];
}

export function pole(tip: BufferGeometry, paint: Paint): BufferGeometry[] {
  const tilt = 0.25;
  const shaft = tube(0.025, 0.025, 1.7, 5).translate(0, 0.15, 0);
  return [
    held(shaft.rotateX(tilt), PAINT.wood),
    held(tip.translate(0, 1.08, 0).rotateX(tilt), paint),
  ];
}

export function shield(rim: Paint = PAINT.steel): BufferGeometry[] {
  const disc = (radius: number, depth: number) =>
    new CylinderGeometry(radius, radius, depth, 10).rotateZ(Math.PI / 2);
  return [
    part(disc(0.28, 0.04), [0.37, 0.92, 0.03], rim, shoulder(1)),
    part(disc(0.22, 0.06), [0.37, 0.92, 0.03], 'cloth', shoulder(1)),
  ];
}

export const pauldrons = () =>
  SIDES.map((side) => part(ball(0.13, 0.09, 0.13), [0.27 * side, 1.27, 0], PAINT.steel));

export const skirt = (paint: Paint) =>
  part(tube(0.27, 0.36, 0.42, 10).scale(1, 1, 0.85), [0, 0.45, 0], paint);

export const pointedHat = (paint: Paint) => [
  part(new ConeGeometry(0.38, 0.1, 10).rotateX(-0.2), [0, 1.73, -0.03], paint),
  part(new ConeGeometry(0.22, 0.46, 8).rotateX(-0.3), [0, 1.93, -0.09], paint),
];

export const helm = () => [
  part(cap(0.285, 1.45).rotateX(-0.3), [0, 1.55, 0], PAINT.steel),
  part(box(0.05, 0.14, 0.34), [0, 1.86, -0.06], PAINT.red),
];

export function bow(radius: number, paint: Paint): BufferGeometry {
  const arc = new TorusGeometry(radius, 0.025, 4, 8, 2).rotateZ(-Math.PI / 2 - 1);
  return held(
    arc
      .translate(0, radius, 0)
      .rotateY(Math.PI / 2)
      .rotateX(-0.9),
    paint,
  );
}

/** What is on each part of a body. Gear takes the place of what a class has there. */
export type Outfit = Partial<
  Record<'head' | 'torso' | 'back' | 'hand' | 'arm' | 'neck' | 'finger', () => BufferGeometry[]>
>;

export function dressed(outfit: Outfit): BufferGeometry[] {
  return [...body(), ...Object.values(outfit).flatMap((piece) => piece())];
}

export const traveller: Outfit = {
  back: () => [part(box(0.26, 0.3, 0.14), [0, 1.08, -0.21], PAINT.leather)],
};

export const warrior: Outfit = { hand: () => sword(0.75), arm: shield, torso: pauldrons };

export const mage: Outfit = {
  torso: () => [skirt('cloth')],
  head: () => pointedHat('cloth'),
  hand: () => pole(bead(0.1), { glow: 0x8fe3ff }),
};

export const ranger: Outfit = {
  back: () => [
    part(tube(0.08, 0.07, 0.5).rotateZ(0.4), [0, 1.1, -0.23], PAINT.leather),
    part(spike(0.09, 0.2).rotateZ(0.4 + Math.PI), [-0.13, 1.41, -0.23], PAINT.bone),
  ],
  hand: () => [bow(0.55, PAINT.wood)],
};

export const villager = () => [
  ...body(),
  part(box(0.3, 0.52, 0.04).rotateX(-0.1), [0, 0.82, 0.21], PAINT.bone),
  part(new ConeGeometry(0.42, 0.2, 10).rotateX(-0.2), [0, 1.78, -0.04], PAINT.straw),
];

export const guard = () => [
  ...body(),
  ...helm(),
  ...pole(spike(0.07, 0.3), PAINT.steel),
  ...shield(),
  ...pauldrons(),
];

export const bandit = () => [
  ...body(),
  part(cap(0.29, 2).rotateX(-0.85), [0, 1.54, -0.01], 'cloth'),
  part(tube(0.25, 0.19, 0.17, 10), [0, 1.39, 0.01], PAINT.red),
  ...sword(0.4),
];

export const skeleton = () => [
  part(ball(0.22, 0.21, 0.22), [0, 1.56, 0], 'skin'),
  part(box(0.2, 0.1, 0.2), [0, 1.36, 0.06], 'skin'),
  part(tube(0.035, 0.035, 0.7), [0, 1, -0.03], 'skin'),
  part(box(0.3, 0.12, 0.16), [0, 0.7, 0], 'skin'),
  part(box(0.54, 0.06, 0.08), [0, 1.25, 0], 'skin'),
  ...[0.19, 0.17, 0.13].map((radius, rib) =>
    part(ball(radius, 0.04, 0.75 * radius), [0, 1.16 - 0.11 * rib, 0], 'skin'),
  ),
  ...SIDES.flatMap((side) => [
    part(bead(0.065), [0.085 * side, 1.56, 0.16], PAINT.dark),
    part(bead(0.028), [0.085 * side, 1.56, 0.21], { glow: 0x7dffd0 }),
    part(tube(0.04, 0.035, 0.46), [0.28 * side, 1.02, 0], 'skin', shoulder(side)),
    part(tube(0.05, 0.035, 0.62), [0.11 * side, 0.37, 0], 'skin', hip(side)),
    part(box(0.1, 0.06, 0.22), [0.11 * side, 0.03, 0.05], 'skin', hip(side)),
  ]),
  ...sword(0.6),
];

export function golem(): BufferGeometry[] {
  const rock = (x: number, y: number, z: number) => {
    const shape = new IcosahedronGeometry().scale(x, y, z);
    // Shapes merge only if all are indexed.
    return shape.setIndex([...Array(shape.getAttribute('position').count).keys()]);
  };
  const arm = (side: number): Joint => ({ y: 1.6, stride: -0.5 * side, strike: 2.4, cast: 2.6 });
  const ember = { glow: 0xffa23e };
  return [
    part(rock(0.66, 0.56, 0.48), [0, 1.4, 0], 'skin'),
    part(rock(0.42, 0.34, 0.34), [0, 0.85, 0], 'cloth'),
    part(rock(0.27, 0.25, 0.27), [0, 1.95, 0.16], 'cloth'),
    part(bead(0.14), [0, 1.42, 0.35], ember),
    ...SIDES.flatMap((side) => [
      part(bead(0.045), [0.09 * side, 1.98, 0.37], ember),
      part(rock(0.32, 0.28, 0.32), [0.66 * side, 1.68, 0], 'hair'),
      part(rock(0.2, 0.4, 0.2), [0.74 * side, 1.22, 0], 'cloth', arm(side)),
      part(rock(0.29, 0.32, 0.29), [0.78 * side, 0.72, 0.05], 'skin', arm(side)),
      part(rock(0.25, 0.44, 0.28), [0.28 * side, 0.36, 0], 'skin', hip(0.6 * side)),
    ]),
  ];
}

export function dummy(): BufferGeometry[] {
  const ring = (radius: number, z: number, paint: Paint) =>
    part(new CylinderGeometry(radius, radius, 0.03, 10).rotateX(Math.PI / 2), [0, 1.02, z], paint);
  return [
    part(new CylinderGeometry(0.26, 0.32, 0.1, 8), [0, 0.05, 0], PAINT.wood),
    part(tube(0.055, 0.055, 0.8), [0, 0.4, 0], PAINT.wood),
    part(box(1.1, 0.08, 0.08), [0, 1.22, 0], PAINT.wood),
    part(ball(0.29, 0.4, 0.23), [0, 1, 0], PAINT.straw),
    part(ball(0.2), [0, 1.55, 0], PAINT.bone),
    ring(0.18, 0.21, PAINT.red),
    ring(0.12, 0.22, PAINT.bone),
    ring(0.06, 0.23, PAINT.red),
    ...SIDES.map((side) => part(bead(0.11), [0.55 * side, 1.22, 0], PAINT.straw)),
  ];
}

/** A person's outline in a sixth of the triangles. */
export function distant(): BufferGeometry[] {
  const hair = new SphereGeometry(0.29, 5, 2, 0, 2 * Math.PI, 0, 1.75).rotateX(-0.65);
  return [
    part(tube(0.18, 0.29, 0.74).scale(1, 1, 0.8), [0, 0.97, 0], 'cloth'),
    part(bead(0.25), [0, 1.5, 0], 'skin'),
    part(hair, [0, 1.53, 0], 'hair'),
    ...SIDES.flatMap((side) => [
      part(tube(0.085, 0.085, 0.52, 3), [0.28 * side, 1.02, 0], 'cloth', shoulder(side)),
      part(tube(0.1, 0.1, 0.68, 3), [0.11 * side, 0.34, 0], PAINT.dark, hip(side)),
    ]),
  ];
}
