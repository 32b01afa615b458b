import type { Pose } from '@throng/client';
import { MathUtils } from 'three';
import { Figure } from './figure.js';
import type { Stage } from './stage.js';

const EXTRAS = 500;
const GOLDEN_ANGLE = 2.39996;

/** Draws one still picture of a crowd, to stand behind the lobby. These are not players. */
export function showBackdrop(stage: Stage): void {
  const figures = Array.from({ length: EXTRAS }, (_, id) => {
    const dice = MathUtils.seededRandom(-id);
    const radius = 1.9 * Math.sqrt(id + 1) + dice;
    const jumping = dice > 0.95;
    const pose: Pose = {
      x: radius * Math.sin(id * GOLDEN_ANGLE),
      y: jumping ? 0.9 : 0,
      z: radius * Math.cos(id * GOLDEN_ANGLE) + 36,
      facing: Math.PI + 3 * (MathUtils.seededRandom() - 0.5),
      gait: jumping ? 'fall' : dice > 0.7 ? 'run' : dice > 0.25 ? 'walk' : 'idle',
    };
    const figure = new Figure({ id, pose });
    figure.animate(1);
    return figure;
  });

  stage.camera.position.set(-3, 4.2, -17);
  stage.camera.lookAt(4, 1.6, 10);
  stage.draw(figures, EXTRAS);
}
