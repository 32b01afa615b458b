import type { CharacterChoices, Pose } from '@throng/client';
import { MathUtils } from 'three';
import { Figure } from '../figures/figure.js';
import type { Stage } from './stage.js';

const EXTRAS = 500;
const GOLDEN_ANGLE = 2.39996;

/**
 * Draws one still picture of a crowd, to stand behind the lobby. These are not players.
 *
 * @param hero a character to show in front
 */
export function showBackdrop(stage: Stage, hero?: CharacterChoices): void {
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

  if (hero) {
    figures.push(portrait(hero));
    stage.camera.position.set(0.9, 1.7, -22.8);
    stage.camera.lookAt(0.9, 1.1, -18);
  } else {
    stage.camera.position.set(-3, 4.2, -17);
    stage.camera.lookAt(4, 1.6, 10);
  }
  stage.draw(figures);
}

function portrait({ class: kind = '', appearance = {} }: CharacterChoices): Figure {
  const pose: Pose = { x: 0, y: 0, z: -18, facing: 2.6, gait: 'idle' };
  const descriptor = { npc: false, kind, look: '', appearance, scale: 1, effectLooks: [] };
  const figure = new Figure({ id: 0, pose, descriptor }, { own: true });
  figure.animate(1);
  return figure;
}
