// A shape stands on the origin and looks along +Z. It is made of parts that turn about joints.
import { BoxGeometry, ConeGeometry, Float32BufferAttribute, SphereGeometry } from 'three';
import type { BufferGeometry } from 'three';

/** The figure's own colours, in the order of `paints` in figure.vert. */
const OWN_PAINTS = ['cloth', 'skin', 'hair'] as const;
const [FIXED_PAINT, GLOWING_PAINT] = [3, 4];

/** One of the figure's own colours, 0xRRGGBB, or such a colour that shade does not dim. */
export type Paint = (typeof OWN_PAINTS)[number] | number | { readonly glow: number };

export type Triple = readonly [x: number, y: number, z: number];

/** Where a limb turns, and by how many radians in each thing that a figure does. */
export interface Joint {
  readonly y?: number;
  readonly z?: number;
  readonly stride?: number;
  readonly air?: number;
  readonly strike?: number;
  readonly ride?: number;
  readonly cast?: number;
  /** About the upright axis, with the stride. */
  readonly sway?: number;
}

export const PAINT = {
  dark: 0x333647,
  leather: 0x734d33,
  wood: 0x8f6a43,
  steel: 0xc3ccd6,
  bone: 0xece6d2,
  straw: 0xe0c070,
  gold: 0xf0bd45,
  red: 0xc2402f,
};

export const SIDES = [-1, 1];

export const box = (x: number, y: number, z: number) => new BoxGeometry(x, y, z);
export const ball = (x: number, y = x, z = x) => new SphereGeometry(1, 8, 5).scale(x, y, z);
export const bead = (radius: number) => new SphereGeometry(radius, 5, 3);
export const spike = (radius: number, height: number) => new ConeGeometry(radius, height, 4);

export function part(
  shape: BufferGeometry,
  centre: Triple,
  paint: Paint,
  { y = 0, z = 0, stride = 0, air = 0, strike = 0, ride = 0, cast = 0, sway = 0 }: Joint = {},
): BufferGeometry {
  const { count } = shape.getAttribute('position');
  const each = (values: number[]) =>
    new Float32BufferAttribute(Array.from({ length: count }, () => values).flat(), 4);
  return shape
    .translate(...centre)
    .deleteAttribute('uv')
    .setAttribute('joint', each([y, z, stride, air]))
    .setAttribute('gesture', each([strike, ride, cast, sway]))
    .setAttribute('paint', each(paintValues(paint)));
}

function paintValues(paint: Paint): number[] {
  if (typeof paint === 'string') return [0, 0, 0, OWN_PAINTS.indexOf(paint)];
  const [colour, kind] =
    typeof paint === 'number' ? [paint, FIXED_PAINT] : [paint.glow, GLOWING_PAINT];
  return [(colour >> 16) / 255, ((colour >> 8) & 0xff) / 255, (colour & 0xff) / 255, kind];
}
