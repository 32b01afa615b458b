import type { Person } from '@throng/client';
import { inWords } from '../dom.js';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;
const RELATIVE = new Intl.RelativeTimeFormat('en');

export function ago(atMs: number, nowMs: number): string {
  const [unit, unitMs] = UNITS.find(([, ms]) => nowMs - atMs >= ms) ?? [];
  return unit ? RELATIVE.format(-Math.floor((nowMs - atMs) / unitMs), unit) : 'just now';
}

export function whereabouts(
  { presence, map, layer = 1, lastSeenMs }: Person,
  titleOf: (map: string) => string,
  nowMs: number,
): string {
  if (presence === 'offline') return lastSeenMs ? `Seen ${ago(lastSeenMs, nowMs)}` : 'Offline';
  if (presence === 'travelling') return 'Travelling';
  if (!map) return 'Online';
  return layer > 1 ? `${titleOf(map)}, layer ${layer}` : titleOf(map);
}

/** Such as "Level 3 Mage". */
export function calling({ level, kind }: Person): string {
  return [level > 0 && `Level ${level}`, inWords(kind)].filter(Boolean).join(' ');
}

/** Those who are online first, and then by name. */
export function byPresence(a: Person, b: Person): number {
  const away = ({ presence }: Person) => Number(presence === 'offline');
  return away(a) - away(b) || a.name.localeCompare(b.name);
}

/** For a name in a string, where no `bdi` can keep its direction from the words round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** Such as "1:05". */
export function clock(ms: number): string {
  const seconds = Math.max(Math.round(ms / 1000), 0);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
