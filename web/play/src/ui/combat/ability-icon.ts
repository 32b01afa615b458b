import type { Ability } from '@throng/client';
import { colourOfWords, HEALING } from '../../effects/schools.js';
import { cssColour } from '../relations.js';

const SVG = 'http://www.w3.org/2000/svg';
const MELEE_METRES = 5;
const COLOURS = [0xc9563f, 0xd18b2f, 0x4f86c6, 0x8f68c4, 0x3fa39a, 0xb8557f];

/** Strokes in a square of 24. */
const GLYPHS = {
  blade: 'M20 4l-1 5-9 8-3-3 8-9zM5 12l7 7M8.5 15.5L4 20',
  bolt: 'M11 8a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M9 11l-5 5M13 15l-5 5M11 13l-7 7',
  arrow: 'M4 20L20 4M12 4h8v8M4 15h5v5',
  ground: 'M3 17a9 4 0 1 0 18 0a9 4 0 1 0-18 0M12 3v13M8.5 12.5L12 16l3.5-3.5',
  burst:
    'M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0M12 2v4M12 18v4M2 12h4M18 12h4M5 5l2.5 2.5M16.5 16.5L19 19M5 19l2.5-2.5M16.5 7.5L19 5',
  fan: 'M12 21L3 8q9-8 18 0zM12 15V9',
  cross: 'M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z',
  rise: 'M5 12l7-7 7 7M5 19l7-7 7 7',
  shield: 'M12 3l8 3v6c0 4-3.5 7.5-8 9-4.5-1.5-8-5-8-9V6z',
  horseshoe: 'M5 20h3C3 12 7 4 12 4s9 8 4 16h3',
  eye: 'M2 12q10-12 20 0-10 12-20 0M10 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M4 20L20 4',
  dash: 'M5 5l7 7-7 7M12 5l7 7-7 7',
};

/** Words in an ability's id or description that say more than its aim does. */
const HINTS: [RegExp, keyof typeof GLYPHS][] = [
  [/\bheal|\bmend/, 'cross'],
  [/shield|\bward|bulwark/, 'shield'],
  [/\bride|\bmount|horse/, 'horseshoe'],
  [/stealth|vanish|\bhide/, 'eye'],
  [/charge|\bdash|tumble|\bleap/, 'dash'],
  [/arrow|\bshoot|\bshot/, 'arrow'],
];

/** A game brings no pictures of its abilities, so each is drawn from what it seems to do. */
export function abilityIcon(ability: Ability, slot: number): SVGElement {
  const glyph = glyphOf(ability);
  const colour =
    colourOfWords(ability.id) ?? (glyph === 'cross' ? HEALING : COLOURS[slot % COLOURS.length]);
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('d', GLYPHS[glyph]);
  const icon = document.createElementNS(SVG, 'svg');
  icon.setAttribute('viewBox', '-8 -6 40 40');
  icon.style.setProperty('--tone', cssColour(colour ?? 0));
  icon.append(path);
  return icon;
}

function glyphOf({ id, description, aim, helpful, range, area }: Ability): keyof typeof GLYPHS {
  const hint = HINTS.find(([pattern]) => pattern.test(`${id} ${description}`.toLowerCase()));
  if (hint) return hint[1];
  if (area && area.shape !== 'circle') return 'fan';
  if (aim === 'self') return area ? 'burst' : 'rise';
  if (aim === 'direction') return 'arrow';
  if (aim === 'ground') return 'ground';
  if (helpful) return 'cross';
  return range < MELEE_METRES ? 'blade' : 'bolt';
}
