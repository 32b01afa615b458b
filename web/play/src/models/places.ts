import { inWords } from '../ui/dom.js';
import { textOf, type ReadFile } from './read-model.js';

const PATH = /^maps\/([^/]+)\.json$/i;
const LOOKS = ['outdoors', 'dungeon'] as const;

export type Look = (typeof LOOKS)[number];

/** How a map is presented. */
export interface Place {
  readonly title: string;
  readonly look: Look;
}

/** What the game's `client/maps` folder says of its maps. */
export class Places {
  constructor(private readonly byMap = new Map<string, Partial<Place>>()) {}

  static isWanted(path: string): boolean {
    return PATH.test(path);
  }

  /** A file that cannot be read is reported and left out. */
  static async read(paths: readonly string[], read: ReadFile): Promise<Places> {
    const byMap = new Map<string, Partial<Place>>();
    for (const path of paths) {
      const map = PATH.exec(path)?.[1];
      const file = map && (await read(path));
      try {
        if (file) byMap.set(map.toLowerCase(), parse(await textOf(file)));
      } catch (error) {
        console.warn(`The file ${path} cannot be read: ${String(error)}`);
      }
    }
    return new Places(byMap);
  }

  of(map: string): Place {
    const { title = inWords(map), look = 'outdoors' } = this.byMap.get(map.toLowerCase()) ?? {};
    return { title, look };
  }
}

function parse(text: string): Partial<Place> {
  const { title, look: word = 'outdoors', ...rest } = JSON.parse(text) as Record<string, unknown>;
  const look = LOOKS.find((known) => typeof word === 'string' && known === word.toLowerCase());
  const [stray] = Object.keys(rest);
  if (stray !== undefined) throw new Error(`its keys are title and look, not ${stray}`);
  if (title !== undefined && typeof title !== 'string') throw new Error('its title is not text');
  if (!look) throw new Error(`its look is neither ${LOOKS.join(' nor ')}`);
  return { title, look };
}
