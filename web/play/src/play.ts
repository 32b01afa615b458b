import type { GameClient, ThrongError } from '@throng/client';
import { ClickToMove } from './click-to-move.js';
import { Controls } from './controls.js';
import type { Models } from './models/models.js';
import { Figure } from './scene/figure.js';
import { Orbit } from './scene/orbit.js';
import type { Stage } from './scene/stage.js';
import { Hud } from './ui/hud.js';
import { NamePlates } from './ui/name-plates.js';

/** After a longer gap between frames, animations pick up where they were. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Shows a game until it is over, and gives the reason unless the player left. */
export async function play(
  game: GameClient,
  stage: Stage,
  models: Promise<Models>,
): Promise<ThrongError | undefined> {
  const own = new Figure(game.self, { marked: true });
  const figures = new Map([[game.self.id, own]]);
  game.on('spawn', (entity) => figures.set(entity.id, new Figure(entity)));
  game.on('despawn', (entity) => figures.delete(entity.id));

  const orbit = new Orbit(game.self.pose.facing);
  const hud = new Hud(game);
  const plates = new NamePlates();
  const clicks = new ClickToMove(game, stage, (message) => hud.tell(message));
  const controls = new Controls(stage.canvas, game, orbit, {
    click: (event) => void clicks.click(event),
    toggleNetwork: () => hud.toggleNetwork(),
  });
  const leave = () => void game.leave();
  addEventListener('pagehide', leave);

  const landscape = stage.show(game.map);
  void models.then((arrived) => game.state !== 'closed' && landscape.dress(arrived));

  let lastMs = performance.now();
  stage.animate(() => {
    const nowMs = performance.now();
    const seconds = Math.min((nowMs - lastMs) / 1000, LONGEST_FRAME_SECONDS);
    lastMs = nowMs;

    controls.apply(seconds);
    game.update();
    for (const figure of figures.values()) figure.animate(seconds);
    orbit.place(stage.camera, game.self.pose, game.map, seconds);
    stage.follow(game.self.pose, game.rules.viewDistance, 1000 * seconds);
    stage.draw(figures.values(), figures.size);
    plates.draw(game, stage.camera);
    hud.draw(orbit.yaw, stage.topView.picture, nowMs);
  });

  const reason = await game.closed;
  stage.stop();
  removeEventListener('pagehide', leave);
  controls.close();
  plates.close();
  hud.close();
  return reason;
}
