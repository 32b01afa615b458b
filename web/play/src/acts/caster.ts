import type { Ability, Entity, GameClient, Point } from '@throng/client';
import { Vector3 } from 'three';
import { around } from '../effects/auras.js';
import { metresBetween } from '../geometry.js';
import { lacking, refusal } from './refusals.js';
import type { Targeting } from './targeting.js';

/** A press this long before an ability is ready waits for it. */
const EARLY_MS = 450;
/** Where an aim starts when there is no target. */
const AHEAD_METRES = 8;
const CHEST = 0.75;

export interface Voice {
  /** Turns the character toward a point. */
  face(point: Point): void;
  tell(message: string): void;
}

/** Turns presses of abilities into their use: finds a target, aims, and waits out the last moment. */
export class Caster {
  /** Where the pointer has moved to since aiming began. */
  pointed: Point | undefined;
  /** By id, as a reload may replace the sheet. */
  #aiming: string | undefined;
  #waiting:
    | { readonly id: string; readonly at: Entity | Point | undefined; readonly untilMs: number }
    | undefined;
  #unanswered = 0;

  constructor(
    private readonly game: GameClient,
    private readonly targeting: Targeting,
    private readonly voice: Voice,
  ) {}

  /** The ability that waits for the player to choose a point. */
  get aiming(): Ability | undefined {
    return this.#find(this.#aiming);
  }

  /** Where it would go now. */
  get aim(): Point {
    const { pose } = this.game.self;
    const wanted =
      this.pointed ?? this.targeting.enemy?.pose ?? around(pose, AHEAD_METRES, pose.facing);
    const share =
      this.aiming?.aim === 'ground' ? (0.97 * this.aiming.range) / metresBetween(pose, wanted) : 1;
    const { x, y, z } = new Vector3().lerpVectors(pose, wanted, Math.min(share, 1));
    const exact = share >= 1 && (this.pointed ?? this.targeting.enemy);
    return { x, y: exact ? y : (this.game.map.floorAt(x, z, y + 3) ?? y), z };
  }

  /** @param held whether this is only the repeat of a key that is held down */
  press(ability: Ability, held = false): void {
    const aimed = ability.aim === 'direction' || ability.aim === 'ground';
    if (held && (aimed || this.#unanswered > 0 || this.#waitMs(ability.id) > 0)) return;
    const objection = this.#objection(ability);
    if (objection) {
      this.voice.tell(objection);
    } else if (!aimed) {
      this.#aiming = undefined;
      this.#useSoon(ability.id, this.#subjectOf(ability));
    } else if (this.#aiming === ability.id) {
      this.release();
    } else {
      this.#aiming = ability.id;
      this.pointed = undefined;
    }
  }

  /** Uses the ability that is being aimed. */
  release(): void {
    const { aiming, aim } = this;
    // A shot flies at the height of a chest, and not into the ground that was clicked.
    const lift = aiming?.aim === 'direction' ? CHEST * this.game.rules.height : 0;
    if (aiming) this.#useSoon(aiming.id, { ...aim, y: aim.y + lift });
    this.#aiming = undefined;
  }

  /** Gives up an aim, or else a cast, and returns whether there was either. */
  cancel(): boolean {
    const [aiming, cast] = [this.aiming, this.game.self.status?.cast];
    this.#aiming = this.#waiting = undefined;
    if (!aiming && cast) void this.game.cancel();
    return Boolean(aiming ?? cast);
  }

  update(): void {
    if (this.game.self.health === 0 || this.game.dialogue) this.#aiming = undefined;
    const waiting = this.#waiting;
    if (!waiting || (this.#waitMs(waiting.id) > 0 && this.game.zoneTimeMs < waiting.untilMs))
      return;
    this.#waiting = undefined;
    void this.#use(waiting.id, waiting.at);
  }

  #objection(ability: Ability): string | undefined {
    const { self, growth } = this.game;
    const short = lacking(this.game, ability);
    if (self.health === 0) return refusal({ code: 'DEAD', message: '' });
    if (ability.level > (growth?.level ?? 1))
      return `You learn ${ability.name} at level ${ability.level}.`;
    if (short) return `Not enough ${short}.`;
    if (this.#waitMs(ability.id) <= EARLY_MS) return undefined;
    return self.status?.cast
      ? refusal({ code: 'CASTING', message: '' })
      : `${ability.name} is not ready yet.`;
  }

  #subjectOf({ aim, helpful }: Ability): Entity | undefined {
    if (aim === 'self') return undefined;
    if (helpful) return this.targeting.friend ?? this.game.self;
    return this.targeting.enemy ?? this.targeting.next() ?? this.targeting.target;
  }

  #waitMs(id: string): number {
    const { self, zoneTimeMs } = this.game;
    return Math.max(this.game.readyAtMs(id), self.status?.cast?.endsAtMs ?? 0) - zoneTimeMs;
  }

  #useSoon(id: string, at: Entity | Point | undefined): void {
    this.#waiting = { id, at, untilMs: this.game.zoneTimeMs + EARLY_MS };
    this.update();
  }

  async #use(id: string, at: Entity | Point | undefined): Promise<void> {
    const ability = this.#find(id);
    if (!ability) return;
    const sweeps = ability.area && ability.area.shape !== 'circle';
    const toward = at ?? (sweeps ? this.targeting.enemy : undefined);
    if (toward && toward !== this.game.self)
      this.voice.face('pose' in toward ? toward.pose : toward);
    else if (ability.castMs > 0) this.voice.face(this.game.self.pose);

    this.#unanswered++;
    const verdict = await this.game.use(id, at);
    this.#unanswered--;
    this.voice.tell(refusal(verdict));
  }

  #find(id: string | undefined): Ability | undefined {
    return this.game.sheet?.abilities.find((ability) => ability.id === id);
  }
}
