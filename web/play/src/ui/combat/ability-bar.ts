import type { Ability, GameClient, Sheet } from '@throng/client';
import type { Hands } from '../../acts/hands.js';
import { lacking } from '../../acts/refusals.js';
import { metresBetween } from '../../geometry.js';
import { byId, element, setText, styled } from '../dom.js';
import { abilityIcon } from './ability-icon.js';
import { shortTime } from './bar.js';

const KEYS = '1234567890';
/** A wait as short as a global cooldown is swept, but not counted down. */
const COUNT_FROM_MS = 1600;

interface Slot {
  readonly ability: Ability;
  readonly button: HTMLButtonElement;
  readonly note: HTMLElement;
}

/** A button for each ability of the character's class. */
export class AbilityBar {
  readonly #root = byId('abilities', HTMLElement);
  /** For each ability, when it is ready and how long that was when it was first seen. */
  readonly #waits = new Map<string, { readyAtMs: number; spanMs: number }>();
  #slots: Slot[] = [];
  #built = '';

  constructor(
    private readonly game: GameClient,
    private readonly hands: Hands,
  ) {
    this.#root.replaceChildren();
    game.on('sheet', (sheet) => this.#build(sheet));
  }

  draw(): void {
    const { game, hands } = this;
    for (const { ability, button, note } of this.#slots) {
      const { leftMs, share } = this.#wait(ability);
      const locked = ability.level > (game.growth?.level ?? 1);
      const target = ability.helpful ? hands.targeting.friend : hands.targeting.enemy;
      const metres =
        ability.aim === 'target' && target ? metresBetween(game.self.pose, target.pose) : 0;
      button.ariaDisabled = String(locked);
      button.classList.toggle('unaffordable', lacking(game, ability) !== undefined);
      button.classList.toggle('far', metres > ability.range);
      button.classList.toggle('aiming', hands.caster.aiming?.id === ability.id);
      button.style.setProperty('--left', share.toFixed(3));
      setText(note, locked ? `Lv ${ability.level}` : leftMs > 0 ? shortTime(leftMs) : '');
    }
  }

  #wait({ id }: Ability): { leftMs: number; share: number } {
    const readyAtMs = this.game.readyAtMs(id);
    const leftMs = Math.max(readyAtMs - this.game.zoneTimeMs, 0);
    let wait = this.#waits.get(id);
    if (wait?.readyAtMs !== readyAtMs) this.#waits.set(id, (wait = { readyAtMs, spanMs: leftMs }));
    return {
      leftMs: wait.spanMs > COUNT_FROM_MS ? leftMs : 0,
      share: leftMs / Math.max(wait.spanMs, 1),
    };
  }

  #build(sheet: Sheet): void {
    // A sheet also comes when only an attribute changes, which must not take a button from under a finger.
    const built = JSON.stringify([sheet.abilities, [...sheet.resourceNames]]);
    if (built === this.#built) return;
    this.#built = built;
    this.#slots = sheet.abilities.map((ability, index) => {
      const note = styled('b', 'note');
      const cost = Object.values(ability.cost).find((points) => points > 0);
      const tip = Object.assign(tooltip(ability, sheet), { id: `ability-tip-${index}` });
      const button = element(
        'button',
        abilityIcon(ability, index),
        styled('i', 'sweep'),
        element('kbd', KEYS[index] ?? ''),
        styled('small', 'cost', cost?.toString() ?? ''),
        styled('bdi', 'title', ability.name),
        note,
        tip,
      );
      button.ariaLabel = ability.name;
      button.setAttribute('aria-describedby', tip.id);
      button.onclick = () => this.hands.caster.press(ability);
      return { ability, button, note };
    });
    this.#root.replaceChildren(...this.#slots.map(({ button }) => button));
  }
}

function tooltip(ability: Ability, sheet: Sheet): HTMLElement {
  const { name, description, level, aim, range, castMs, cooldownMs } = ability;
  const seconds = (ms: number) => `${Number((ms / 1000).toFixed(1))} s`;
  const facts = [
    ...Object.entries(ability.cost).map(
      ([id, points]) => `${points} ${sheet.resourceNames.get(id) ?? id}`,
    ),
    aim !== 'self' && `${range} m`,
    castMs > 0 ? `${seconds(castMs)} cast` : 'Instant',
    cooldownMs > 0 && `${seconds(cooldownMs)} cooldown`,
    level > 1 && `Level ${level}`,
  ];
  const tip = styled(
    'span',
    'tip',
    element('strong', name),
    element('small', facts.filter(Boolean).join(' · ')),
    element('bdi', description),
  );
  tip.role = 'tooltip';
  return tip;
}
