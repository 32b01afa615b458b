import { BrowserFiles, type AuthClient } from '@throng/client';
import { Models } from './models.js';
import { Places } from './places.js';

/** What the play client takes from the game's `client` folder. */
export interface Assets {
  readonly models: Models;
  readonly places: Places;
}

/** Fetches them, unless the browser has them. On failure, shapes are plain. */
export async function downloadAssets(auth: AuthClient): Promise<Assets> {
  try {
    const files = await BrowserFiles.open();
    const { paths } = await files.sync(await auth.fileServers(), {
      only: (path) => Models.isWanted(path) || Places.isWanted(path),
    });
    const read = (path: string) => files.read(path);
    return { models: await Models.read(paths, read), places: await Places.read(paths, read) };
  } catch (error) {
    console.warn(`The game's models could not be downloaded: ${String(error)}`);
    return { models: new Models(), places: new Places() };
  }
}
