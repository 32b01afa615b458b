import type { Effect, Entity, Sheet } from '@throng/client';
import { element, setText, styled } from '../dom.js';
import { Bar, shortTime } from './bar.js';

/** An entity's resources and effects, as the player's frame and the target's show them. */
export class Vitals {
  readonly #bars: Bar[] = [];
  readonly #pools = styled('div', 'pools');
  readonly #effects = Object.assign(styled('ul', 'effects'), { ariaLabel: 'Effects' });
  #chips: { effect: Effect; time: HTMLElement }[] = [];
  #listed: readonly Effect[] | undefined;

  constructor(root: HTMLElement) {
    root.replaceChildren(this.#pools, this.#effects);
  }

  draw({ status, health }: Entity, sheet: Sheet | undefined, nowMs: number): void {
    const nameOf = (id: string) => sheet?.resourceNames.get(id) ?? id;
    const rows = status?.pools
      .filter(({ max }) => max > 0)
      .map(({ resource, points, max }) => ({
        resource,
        share: points / max,
        figure: `${points} / ${max}`,
      })) ?? [{ resource: 'health', share: health, figure: '' }];

    while (this.#bars.length > rows.length) this.#bars.pop()?.root.remove();
    rows.forEach(({ resource, share, figure }, index) => {
      const bar = (this.#bars[index] ??= this.#addBar(index === 0 ? 'health' : 'pool'));
      if (bar.root.dataset.resource !== resource) bar.root.dataset.resource = resource;
      bar.show(nameOf(resource), share, index === 0 && health === 0 ? 'Dead' : figure);
    });

    if (status?.effects !== this.#listed) this.#list(status?.effects);
    for (const { effect, time } of this.#chips) {
      setText(time, effect.endsAtMs === undefined ? '' : shortTime(effect.endsAtMs - nowMs));
    }
  }

  #addBar(kind: string): Bar {
    const bar = new Bar(kind);
    this.#pools.append(bar.root);
    return bar;
  }

  #list(effects: readonly Effect[] | undefined): void {
    this.#listed = effects;
    this.#chips = (effects ?? []).map((effect) => ({ effect, time: element('small') }));
    this.#effects.replaceChildren(
      ...this.#chips.map(({ effect: { name, stacks, harmful }, time }) =>
        styled(
          'li',
          harmful ? 'harmful' : '',
          element('bdi', name),
          stacks > 1 ? ` ×${stacks}` : '',
          time,
        ),
      ),
    );
  }
}
