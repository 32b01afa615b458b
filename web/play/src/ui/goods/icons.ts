import { itemWord, wordsOf, type ItemWord } from '../../item-words.js';

const SVG = 'http://www.w3.org/2000/svg';
const [STEEL, IRON, WOOD, LEATHER] = ['#d5dde6', '#8d99a8', '#a87645', '#8a5a36'];
const [GOLD, BONE, RED, BLUE, GREEN] = ['#f5c24c', '#f1e9d2', '#e2503f', '#4f9bf0', '#62c05b'];
const [VIOLET, SHINE, LINE] = ['#8d68d6', '#ffffff70', 'none'];
/** The fill that a word such as "mana" or "silver" changes. */
const TINTED = 'currentColor';

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

type Sign = 'pouch' | 'person' | 'people' | 'crown' | 'hammer' | 'envelope' | 'bin';
type Layers = readonly (readonly [path: string, fill: string])[];

/** Outlined shapes in a square of 32, from the back to the front. */
const ICONS: Record<ItemWord | Sign, Layers> = {
  sword: [
    ['M29 3l-1.5 6.5L14 22l-4-4L22.5 4.5z', STEEL],
    ['M29 3L12 20l-2-2L22.5 4.5z', SHINE],
    ['M9.5 20l2.5 2.5-5.5 5.5L4 25.5z', LEATHER],
    ['M6 16.5l2-2L17.5 24l-2 2z' + disc(4.5, 27.5, 2.2), GOLD],
  ],
  axe: [
    ['M4 27L22 4l2.8 2.2L6.8 29.2z', WOOD],
    ['M15 6.5l3-3.5 4.5 5c2.5 1.5 5 2 7.5 1.5-.5 6-4 10.5-9 12 .5-4-.5-7.5-2.5-11z', IRON],
    ['M30 9.5c-.5 6-4 10.5-9 12l.2-3.2c3-1.5 5.2-4.5 6-8.5z', STEEL],
  ],
  staff: [
    ['M3 27.5L19 11l2.3 2.3L5.2 29.6z', WOOD],
    ['M16.5 8l7.5 7.5-5 1.2-3.7-3.7z', GOLD],
    [disc(23.5, 8.5, 5.5), '#7fdcff'],
    [disc(22, 7, 1.8), SHINE],
  ],
  bow: [
    ['M5 4l1-.8L28.8 26l-.8 1z', BONE],
    ['M4 3c17-2 27 8 25 25l-2.5-1C26 13 19 6 5 5.5z', WOOD],
    ['M6 24.5L23 7.5 24.5 9l-17 17zM3 25l4-4 .5 3.5L11 25l-4 4-.5-3.5z', RED],
    ['M29 3l-2 8-6-6z', STEEL],
  ],
  dagger: [
    ['M27 5c0 6-4 12-10 15l-5-5c4-3 9-8 15-10z', STEEL],
    ['M11.5 17.5l3 3-6 6-3-3z', LEATHER],
    ['M8.5 14l2-2 9.5 9.5-2 2z' + disc(6.5, 25.5, 2.3), IRON],
  ],
  shield: [
    ['M16 2.5l12 4V16c0 6.5-5 11.5-12 14C9 27.5 4 22.5 4 16V6.5z', STEEL],
    ['M16 5.8l9 3V16c0 4.8-3.6 8.6-9 10.8C10.6 24.6 7 20.8 7 16V8.8z', BLUE],
    ['M16 9l4.5 6.5L16 23l-4.5-7.5z', GOLD],
  ],
  helm: [
    ['M13.5 8V2.5h5V8z', RED],
    [
      'M5 18C5 10.5 10 6 16 6s11 4.5 11 12v8l-8 3.5V22l4-2v-3.5h-5.5V23h-3v-6.5H9V20l4 2v7.5L5 26z',
      STEEL,
    ],
    ['M5.7 13.5h20.6l.7 3H5z', GOLD],
  ],
  hat: [
    ['M2 24c0-6 28-6 28 0s-28 6-28 0z', '#6c4cb0'],
    ['M8 23l6-16c2-4 7-5 12-1-3 0-5 1-5.5 3.5L24 23c-4 2.5-12 2.5-16 0z', VIOLET],
    ['M9.3 19.5c4 2 9.8 2 13.8 0L24 23c-4 2.5-12 2.5-16 0z', GOLD],
  ],
  armour: [
    ['M11 4c2 4 8 4 10 0l4 2-1 10-1.5 6 1.5 6c-5 2-11 2-16 0l1.5-6L8 16 7 6z', STEEL],
    ['M9.5 5C5 5 2 8.5 2 14l6.5-1zM22.5 5C27 5 30 8.5 30 14l-6.5-1z', IRON],
    ['M9.3 21h13.4l.5 3H8.8z', LEATHER],
    ['M16 8v12M11 14.5q5 3 10 0', LINE],
  ],
  robe: [
    ['M12 3h8l5 3 5 12-5 2-3-6 3.5 15.5h-19L10 14l-3 6-5-2L7 6z', VIOLET],
    ['M12 3l4 6 4-6 2 1.2-4.5 7.3v18h-3v-18L10 4.2z', GOLD],
  ],
  ring: [
    [disc(16, 20, 9.5) + disc(16, 20, 6), GOLD],
    ['M12.5 3h7L23 7l-7 7-7-7z', TINTED],
    ['M12.5 3H16l-2 4H9z', SHINE],
  ],
  amulet: [
    ['M6 3c0 7 4 12 10 14 6-2 10-7 10-14h-2c0 6-3 10-8 12-5-2-8-6-8-12z', GOLD],
    [disc(16, 22, 7.5), GOLD],
    [disc(16, 22, 4.3), TINTED],
  ],
  potion: [
    ['M13 6h6v5.5a9.5 9.5 0 1 1-6 0z', '#cfe6ee'],
    ['M8.6 18h14.8a7.8 7.8 0 1 1-14.8 0z', TINTED],
    ['M12 2.5h8V7h-8z', WOOD],
    [disc(12.5, 22, 1.6), SHINE],
  ],
  herb: [
    ['M15 30V14h2v16z', '#3f8f45'],
    ['M16 18c-6-4-5-11 0-16 5 5 6 12 0 16z', GREEN],
    [
      'M15.5 25C8 26 3 21 2.5 13c7 0 12 4 13 12zM16.5 25c7.5 1 12.5-4 13-12-7 0-12 4-13 12z',
      '#8ad46a',
    ],
    ['M16 17V8M14 23.5L7.5 17M18 23.5l6.5-6.5', LINE],
  ],
  ore: [
    ['M3 21l4-11 9-5 9 4 4.5 11-4.5 7H8z', IRON],
    ['M7 10l9-5 9 4-8 5z', SHINE],
    ['M8 18l4-2 2 4-4 2.5zM19 17.5l4-2.5 2.5 4-3.5 4z', '#f0a257'],
  ],
  gem: [
    ['M9 5h14l7 8-14 16L2 13z', TINTED],
    ['M9 5h7l-5.5 8L16 29 2 13z', SHINE],
    ['M2 13h28M16 5l5.5 8L16 29', LINE],
  ],
  hide: [
    ['M13 3h6l2 4 6-2 2 4-5 4v6l5 5-3 4-6-3-4 5-4-5-6 3-3-4 5-5v-6L3 9l2-4 6 2z', LEATHER],
    ['M16 8c5 3 5 12 0 16-5-4-5-13 0-16z', '#c4925f'],
  ],
  tusk: [
    ['M4 21C15 21 22 14 25 3c6 13-1 26-19 26z', BONE],
    ['M4 21l4-.4 2.5 8.1L6 29z', '#c9a97c'],
  ],
  food: [
    ['M13 16.5l2.5 2.5-5 5a3 3 0 1 1-5.3 2.8A3 3 0 1 1 8 21.5z', BONE],
    ['M11 17C10 9 16 2.5 22.5 3.5S30.5 13 26 17.5c-3 3-7 4-11 3.5z', '#c8643a'],
    ['M16 11c1-3 4-5 7-4.5-3 1-5 2.5-7 4.5z', SHINE],
  ],
  scroll: [
    ['M7 6h18v20H7z', BONE],
    [
      'M5.5 3h21a2 2 0 0 1 0 4.5h-21a2 2 0 0 1 0-4.5zM5.5 24.5h21a2 2 0 0 1 0 4.5h-21a2 2 0 0 1 0-4.5z',
      '#d9bf8a',
    ],
    ['M11 12h10M11 16h10M11 20h5', LINE],
    [disc(22, 21.5, 2.8), RED],
  ],
  key: [
    ['M16.5 13l2.5 2.5-6 6 3 3-2.2 2.2-3-3L9.5 25l3 3-2.2 2.2L4.8 24.7z', GOLD],
    [disc(21.5, 10.5, 7.5) + disc(22.5, 9.5, 2.8), GOLD],
  ],
  box: [
    ['M3 15h26v12H3z', LEATHER],
    ['M3 15c0-6 2-9 6-9h14c4 0 6 3 6 9z', WOOD],
    ['M7 6.3h3V27H7zM22 6.3h3V27h-3zM13.5 12.5h5v7h-5z', GOLD],
  ],
  coin: [
    [disc(16, 16, 12.5), TINTED],
    [disc(16, 16, 8.8), SHINE],
    ['M16 10l4 6-4 6-4-6z', TINTED],
  ],
  pouch: [
    ['M12.5 11L9 3.5c5 1.5 9 1.5 14 0L19.5 11C31 18 30 29 16 29S1 18 12.5 11z', '#bd8d5a'],
    ['M11.5 9.5h9v3h-9zM18 12.5l3 6-2 .8-2.5-6.8z', GOLD],
  ],
  person: [
    ['M4 29c0-8 5-12 12-12s12 4 12 12z', BLUE],
    [disc(16, 10.5, 7), '#f7c9a3'],
  ],
  people: [
    ['M13 25c0-7 3.5-10.5 9-10.5S31 18 31 25z', GREEN],
    [disc(22, 9, 5.5), '#d9a273'],
    ['M1 29c0-7.5 4-11 10-11s10 3.5 10 11z', BLUE],
    [disc(11, 12, 6), '#f7c9a3'],
  ],
  crown: [['M5 27L2 8l8.5 7L16 4l5.5 11L30 8l-3 19z', GOLD]],
  hammer: [
    ['M3.5 26L18 11.5l2.8 2.8L6.3 28.8z', WOOD],
    ['M11.5 8.5l6-6L30 15l-6 6z', STEEL],
  ],
  envelope: [
    ['M3 7h26v19H3z', BONE],
    ['M3 7l13 11L29 7', LINE],
    [disc(16, 17.5, 3), RED],
  ],
  bin: [
    ['M7 10h18l-2 19H9z', IRON],
    ['M5 6h8V3h6v3h8v4H5z', STEEL],
    ['M13 14v11M19 14v11', LINE],
  ],
};

export type Picture = keyof typeof ICONS;

const TINTS = new Map(
  Object.entries({
    ...{ mana: BLUE, blue: BLUE, sapphire: BLUE, frost: BLUE, green: GREEN, emerald: GREEN },
    ...{
      poison: GREEN,
      health: RED,
      healing: RED,
      red: RED,
      ruby: RED,
      garnet: RED,
      ember: '#ff8a3d',
    },
    ...{
      gold: GOLD,
      silver: STEEL,
      empty: '#a9c4cf',
      copper: '#d98a52',
      pearl: BONE,
      pearls: BONE,
    },
  }),
);
const USUAL_TINTS: Partial<Record<Picture, string>> = { coin: GOLD, potion: RED, ring: RED };

export function icon(picture: Picture, tint = USUAL_TINTS[picture] ?? '#4fd6d0'): SVGElement {
  const root = document.createElementNS(SVG, 'svg');
  root.setAttribute('viewBox', '0 0 32 32');
  root.setAttribute('color', tint);
  root.ariaHidden = 'true';
  root.classList.add('icon');
  for (const [outline, fill] of ICONS[picture]) {
    const path = root.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('d', outline);
    path.setAttribute('fill', fill);
    if (fill === SHINE) path.setAttribute('stroke', 'none');
  }
  return root;
}

/** Draws what the first of some names that means anything says. */
export function iconFor(names: readonly string[], fallback: Picture, tint?: string): SVGElement {
  const tints = names.flatMap(wordsOf).map((word) => TINTS.get(word));
  return icon(names.map(itemWord).find(Boolean) ?? fallback, tints.find(Boolean) ?? tint);
}
