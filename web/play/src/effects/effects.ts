import type { AreaShape, Cue, GameClient, Point } from '@throng/client';
import { MathUtils, Vector3 } from 'three';
import type { Figure } from '../figures/figure.js';
import type { Troupe } from '../figures/troupe.js';
import { bearing, metresBetween } from '../geometry.js';
import { around, drawAuras } from './auras.js';
import type { Marks } from './marks.js';
import { colourOfCue, GOLD, HEALING } from './schools.js';
import type { Sprites } from './sprites.js';

/** Past this many at once, the oldest ends early. */
const MAX_PLAYING = 96;
const GOLDEN_ANGLE = 2.39996;
const SWING_METRES = 4.5;
const DANGER = 0xff4a33;

interface Playing {
  readonly seconds: number;
  /** @param share from 0 at its start to 1 at its end */
  readonly draw: (share: number) => void;
  /** Whose cast it lasts no longer than. */
  readonly caster?: Figure;
  ageSeconds: number;
}

/** Turns cues into swings, projectiles, flashes and sparks. */
export class Effects {
  #playing: Playing[] = [];
  #seconds = 0;

  constructor(
    private readonly game: GameClient,
    private readonly troupe: Troupe,
    private readonly sprites: Sprites,
    private readonly marks: Marks,
  ) {
    game.on('cue', (cue) => this.#show(cue));
    game.on('using', (using) =>
      troupe.own.cast(using ? (using.endsAtMs - game.zoneTimeMs) / 1000 : 0),
    );
  }

  draw(seconds: number): void {
    this.#seconds += seconds;
    for (const entity of [this.game.self, ...this.troupe.near]) {
      const figure = this.troupe.of(entity);
      if (figure && !figure.dead) drawAuras(this.sprites, figure, this.#seconds);
    }
    for (const playing of this.#playing) {
      if (playing.ageSeconds >= 0) playing.draw(playing.ageSeconds / playing.seconds);
      playing.ageSeconds += seconds;
    }
    this.#playing = this.#playing.filter(
      ({ ageSeconds, seconds, caster }) => ageSeconds < seconds && caster?.casting !== false,
    );
  }

  #show(cue: Cue): void {
    const [source, target] = [this.troupe.of(cue.source), this.troupe.of(cue.target)];
    const subject = target ?? source;
    if (!subject) return;
    switch (cue.kind) {
      case 'castStarted':
        if (source) this.#startCast(cue, source, target);
        break;
      case 'interrupted':
        (source ?? subject).cast(0);
        break;
      case 'used':
        if (source) this.#use(cue, source, target);
        break;
      case 'damaged':
        subject.flinch();
        this.#burst(subject.at(0.6), colourOfCue(cue), cue.critical ? 1.5 : 0.9);
        break;
      case 'healed':
        this.#fountain(subject, HEALING, 10, 0.9);
        break;
      case 'died':
        this.#fountain(subject, 0xdfe6f2, 8, 1.2);
        break;
      case 'levelledUp':
        this.#fountain(subject, GOLD, 40, 2);
        this.#flash({ shape: 'circle', radius: 3 }, { ...subject.pose }, 0, GOLD);
        break;
      case 'evaded':
        break;
    }
  }

  /** An area is outlined while it is cast, so that there is time to step out of it. */
  #startCast(cue: Cue, caster: Figure, target: Figure | undefined): void {
    const seconds = cue.durationMs / 1000;
    caster.cast(seconds);
    const { area, source } = cue;
    if (!area || !source) return;
    const relation = this.game.relationTo(source);
    const colour = relation === 'self' || relation === 'friendly' ? colourOfCue(cue) : DANGER;
    const draw = (share: number) => {
      const place = placeOf(area, caster, cue.point ?? target?.pose);
      this.marks.add(
        { area, ...place, colour, edge: 0.9, fill: 0.15 + 0.35 * share },
        this.game.map,
      );
    };
    this.#play({ seconds, draw, caster, ageSeconds: 0 });
  }

  #use(cue: Cue, user: Figure, target: Figure | undefined): void {
    const colour = colourOfCue(cue);
    const flightSeconds = cue.durationMs / 1000;
    const aim = cue.point ?? target?.pose;
    user.strike();
    if (cue.area) {
      const { at, facing } = placeOf(cue.area, user, aim);
      this.#flash(cue.area, { ...at }, facing, colour, flightSeconds);
    }
    if (!aim || target === user) return;

    const end = () => target?.at(0.6) ?? { ...aim, y: Math.max(aim.y, this.#floorAt(aim) + 0.6) };
    const hand = around(user.at(0.65), user.radius, bearing(user.pose, aim));
    if (flightSeconds > 0) this.#fly(hand, end, colour, flightSeconds);
    else if (cue.area) return;
    else if (metresBetween(user.pose, aim) < SWING_METRES * user.scale)
      this.#swing(user, aim, colour);
    else this.#fly(hand, end, colour, 0.15);
  }

  #swing(user: Figure, aim: Point, colour: number): void {
    const facing = bearing(user.pose, aim);
    const radius = user.radius + 0.7;
    this.#add(0.3, (share) => {
      for (let back = 0; back < 14; back++) {
        const along = Math.min(1.8 * share, 1) - 0.045 * back;
        if (along < 0) break;
        const at = around(user.at(0.85 - 0.45 * along), radius, facing - 1.1 + 2.2 * along);
        this.sprites.add('glow', at, 0.17 - 0.01 * back, colour, Math.min(2 - 2 * share, 0.9));
      }
    });
  }

  #fly(from: Point, to: () => Point, colour: number, seconds: number): void {
    const at = new Vector3();
    this.#add(seconds, (share) => {
      const end = to();
      const gap = 0.22 / Math.max(metresBetween(from, end), 1);
      for (let back = 8; back >= 0; back--) {
        at.copy(from).lerp(end, Math.max(share - gap * back, 0));
        this.sprites.add('glow', at, 0.36 - 0.033 * back, colour, 1 - 0.1 * back);
      }
    });
  }

  #flash(area: AreaShape, at: Point, facing: number, colour: number, delaySeconds = 0): void {
    const spread = area.shape === 'circle' ? 2 * Math.PI : area.shape === 'cone' ? area.angle : 0;
    const draw = (share: number) => {
      const left = 1 - share;
      this.marks.add({ area, at, facing, colour, edge: left, fill: 0.65 * left }, this.game.map);
      for (let index = 0; index < 24; index++) {
        const out = area.radius * Math.sqrt((index + 1) / 24) * Math.min(0.4 + 2 * share, 1);
        const angle = facing + spread * (((index * 0.618) % 1) - 0.5);
        const spot = around({ ...at, y: at.y + 0.2 + 1.3 * share }, out, angle);
        this.sprites.add('star', spot, 0.4 * left, colour);
      }
    };
    this.#play({ seconds: 0.7, draw, ageSeconds: -delaySeconds });
  }

  #burst(at: Point, colour: number, metres: number): void {
    const turn = MathUtils.randFloat(0, Math.PI);
    this.#add(0.35, (share) => {
      const out = metres * Math.sqrt(share);
      this.sprites.add('star', at, 0.45 * metres * (1 - share), colour);
      for (let index = 0; index < 7; index++) {
        const y = at.y + out * (index / 4 - 0.6);
        const spot = around({ ...at, y }, 0.8 * out, turn + index * GOLDEN_ANGLE);
        this.sprites.add('glow', spot, 0.12 * (1 - share), colour);
      }
    });
  }

  #fountain(figure: Figure, colour: number, count: number, seconds: number): void {
    this.#add(seconds, (share) => {
      for (let index = 0; index < count; index++) {
        const age = 1.6 * share - (0.6 * index) / count;
        if (age < 0 || age > 1) continue;
        const base = { ...figure.pose, y: figure.pose.y + 1.6 * seconds * age };
        const spot = around(base, figure.radius + 0.2, index * GOLDEN_ANGLE + 3 * age);
        this.sprites.add('star', spot, 0.26 * Math.sin(Math.PI * age), colour);
      }
    });
  }

  #floorAt({ x, y, z }: Point): number {
    return this.game.map.floorAt(x, z, y + 0.5) ?? y;
  }

  #add(seconds: number, draw: Playing['draw']): void {
    this.#play({ seconds, draw, ageSeconds: 0 });
  }

  #play(playing: Playing): void {
    if (playing.seconds > 0 && this.#playing.push(playing) > MAX_PLAYING) this.#playing.shift();
  }
}

/** A circle lies round what is aimed at, and the other shapes point at it from their user. */
export function placeOf(area: AreaShape, user: Pick<Figure, 'pose'>, aim: Point | undefined) {
  const aimed = aim && metresBetween(user.pose, aim) > 0.1;
  return {
    at: area.shape === 'circle' ? (aim ?? user.pose) : user.pose,
    facing: aimed ? bearing(user.pose, aim) : user.pose.facing,
  };
}
