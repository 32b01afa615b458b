import { BrowserFiles, type AuthClient } from '@throng/client';
import { Models } from './models.js';

/** Fetches the game's models, unless the browser has them. On failure, shapes are plain. */
export async function downloadModels(auth: AuthClient): Promise<Models> {
  try {
    const files = await BrowserFiles.open();
    const { paths } = await files.sync(await auth.fileServers(), {
      only: (path) => Models.isWanted(path),
    });
    return await Models.read(paths, (path) => files.read(path));
  } catch (error) {
    console.warn(`The game's models could not be downloaded: ${String(error)}`);
    return new Models();
  }
}
