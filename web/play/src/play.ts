import type { GameClient, ThrongError } from '@throng/client';
import { Hands } from './acts/hands.js';
import { Controls } from './controls.js';
import { Effects } from './effects/effects.js';
import { Troupe } from './figures/troupe.js';
import type { Models } from './models/models.js';
import { Orbit } from './scene/orbit.js';
import type { Stage } from './scene/stage.js';
import { Adventure } from './ui/adventure.js';
import { Belongings } from './ui/goods/belongings.js';
import { Hud } from './ui/hud.js';
import { NamePlates } from './ui/name-plates.js';

/** After a longer gap between frames, figures and the camera pick up where they were. */
const LONGEST_FRAME_SECONDS = 0.25;
/** From this much higher, in radians, the character does not hide whom it fights. */
const FIGHTING_TILT = 0.13;

/** Shows a game until it is over, and gives the reason unless the player left. */
export async function play(
  game: GameClient,
  stage: Stage,
  models: Promise<Models>,
): Promise<ThrongError | undefined> {
  const troupe = new Troupe(game);
  const effects = new Effects(game, troupe, stage.sprites, stage.marks);
  const orbit = new Orbit(game.self.pose.facing);
  const hud = new Hud(game);
  const hands: Hands = new Hands(game, stage, troupe, orbit, {
    face: (point) => controls.face(point),
    tell: (message) => hud.tell(message),
  });
  const controls = new Controls(stage.canvas, game, orbit, hands, hud);
  const adventure = new Adventure(game, troupe, hands);
  const belongings = new Belongings(game, stage, hands, (message) => hud.tell(message));
  hands.dealings = belongings;
  const plates = new NamePlates(game, troupe);
  let fights = false;
  game.on('sheet', ({ abilities }) => {
    if (fights || abilities.length === 0) return;
    fights = true;
    hud.makeRoom();
    orbit.turn(0, FIGHTING_TILT);
  });
  const leave = () => void game.leave();
  addEventListener('pagehide', leave);

  const landscape = stage.show(game.map);
  void models.then((arrived) => game.state !== 'closed' && landscape.dress(arrived));

  let lastMs = performance.now();
  stage.animate(() => {
    const nowMs = performance.now();
    const realSeconds = (nowMs - lastMs) / 1000;
    const seconds = Math.min(realSeconds, LONGEST_FRAME_SECONDS);
    lastMs = nowMs;

    controls.apply(seconds);
    game.update();
    troupe.animate(seconds);
    orbit.place(stage.camera, game.self.pose, game.map, seconds);
    hands.update(seconds);
    effects.draw(realSeconds);
    belongings.draw(stage.camera, nowMs);
    stage.follow(game.self.pose, game.rules.viewDistance, 1000 * seconds);
    stage.draw(troupe.figures.values());
    plates.draw(stage.camera, hands.targeting.target);
    adventure.draw(stage.camera, realSeconds);
    hud.draw(orbit.yaw, stage.topView.picture, nowMs);
  });

  const reason = await game.closed;
  stage.stop();
  removeEventListener('pagehide', leave);
  controls.close();
  belongings.close();
  plates.close();
  hud.close();
  return reason;
}
