import { byId, element, feed } from '../dom.js';
import { samplesOf } from './catalogue.js';
import type { Desk } from './desk.js';
import { icon } from './icons.js';

/** Past this many, the oldest goes early. */
const MAX_LINES = 6;

/** Tells of the goods and the letters that come to the player. */
export function tellGains({ game, catalogue }: Desk): void {
  const gains = feed(byId('gains', HTMLElement), MAX_LINES);
  game.on('gained', ({ goods }) => {
    for (const sample of samplesOf(goods)) {
      const line = element(
        'p',
        catalogue.icon(sample.kind),
        element('bdi', catalogue.label(sample)),
      );
      line.style.color = catalogue.colour(sample.kind);
      gains(line);
    }
  });
  game.on('mail', ({ arrived }) => {
    if (arrived) gains(element('p', icon('envelope'), 'A letter has come'));
  });
}
