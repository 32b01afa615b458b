import type { Entity, Relation } from '@throng/client';

/** base.css has the same. */
export const RELATION_COLOURS: Record<Relation, number> = {
  self: 0x62c96b,
  friendly: 0x62c96b,
  neutral: 0xf2c94c,
  hostile: 0xf0533f,
};

export function fullName({ name = '', descriptor }: Entity): string {
  return descriptor?.familyName ? `${name} ${descriptor.familyName}` : name;
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
