import { AuthClient } from '@throng/client';
import { downloadAssets } from './models/download.js';
import { play } from './play.js';
import { showBackdrop } from './scene/backdrop.js';
import { Stage } from './scene/stage.js';
import { byId } from './ui/dom.js';
import { Lobby } from './ui/lobby.js';
import { savedLogin } from './ui/saved-login.js';

function start(stage: Stage): void {
  const clientVersion = byId('client-version', HTMLMetaElement).content; // The server fills it in.
  const auth = new AuthClient(location.origin, { ...savedLogin(), clientVersion });
  const lobby = new Lobby(auth, {
    entered: (game) => void play(game, stage, downloadAssets(auth)).then(openLobby),
    preview: (hero) => showBackdrop(stage, hero),
  });
  const openLobby = (cause?: unknown) => {
    showBackdrop(stage);
    lobby.open(cause);
  };
  openLobby();
}

const stage = Stage.open(byId('world', HTMLCanvasElement));
if (stage) {
  start(stage);
} else {
  byId('notice', HTMLElement).textContent =
    'This page needs WebGL 2. Turn on graphics acceleration in the browser, or try another.';
}
