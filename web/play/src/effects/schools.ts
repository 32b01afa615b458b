import type { Cue } from '@throng/client';

export const GOLD = 0xffd24d;
export const HEALING = 0x7dea7a;
const PHYSICAL = 0xfff0c2;

/** The first whose pattern fits a word gives its colour. */
const COLOURS: [RegExp, number][] = [
  [/fire|flame|burn|ember|meteor/, 0xff7a26],
  [/frost|\bice|cold|freez|blizzard|water/, 0x7fd6ff],
  [/poison|venom|acid|nature/, 0xa3d936],
  [/heal|mend|renew/, HEALING],
  [/holy|light|shock|storm/, GOLD],
  [/shadow|dark|arcane|magic/, 0xb583ff],
];

/** The colour that a game's words suggest, if any does. */
export function colourOfWords(words: string): number | undefined {
  return COLOURS.find(([pattern]) => pattern.test(words.toLowerCase()))?.[1];
}

export function colourOfCue({ school, cause }: Cue): number {
  return colourOfWords(school) ?? colourOfWords(cause) ?? PHYSICAL;
}
