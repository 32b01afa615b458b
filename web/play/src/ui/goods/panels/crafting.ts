import type { Recipe } from '@throng/client';
import { inWords, styled } from '../../dom.js';
import { howMany } from '../ask.js';
import { figure, samplesOf } from '../catalogue.js';
import type { Desk } from '../desk.js';
import { note, row, type View } from '../view.js';
import type { Panel } from '../window.js';

/** The most that the player is offered to make at once. */
const MAX_TIMES = 100;

/** The recipes that the character knows. */
export class Crafting implements Panel {
  readonly title = 'Crafting';

  constructor(private readonly desk: Desk) {}

  opened(): void {
    void this.desk.act('recipes', () => this.desk.goods.listRecipes());
  }

  shape() {
    return [this.desk.goods.recipes];
  }

  build(view: View): Node[] {
    const { recipes } = this.desk.goods;
    if (!recipes?.length) return [note(recipes ? 'You know no recipes.' : 'Opening…')];
    return [
      styled('div', 'list', ...recipes.map((recipe) => this.#recipe(view, recipe))),
      styled('p', 'dim', 'With Shift, choose how many to make.'),
    ];
  }

  #recipe(view: View, { id, name, needs, makes, at }: Recipe): HTMLElement {
    const { desk } = this;
    const { catalogue } = desk;
    const about = `craft ${id}`;
    const npc = () => (at.length > 0 ? desk.npcFor('craft', at) : undefined);
    const elsewhere = () => at.length > 0 && !npc();
    const most = () => Math.min(catalogue.affords(needs), MAX_TIMES);

    const ingredients = samplesOf(needs).map(({ kind, count }) => {
      const chip = view.amount(kind, () => count);
      if (!catalogue.isMoney(kind))
        chip.append(view.text('dim', () => `(${figure(catalogue.held(kind))})`));
      return view.live(chip, () => chip.classList.toggle('bad', catalogue.held(kind) < count));
    });
    const button = view.button('Make', {
      about,
      enabled: () => most() > 0 && !elsewhere(),
      async press({ shiftKey }) {
        const times = shiftKey
          ? await howMany(`Make ${name} how often?`, 'Make', most(), most())
          : 1;
        if (times) await desk.act(about, () => desk.goods.craft(id, times, npc()));
      },
    });
    button.ariaLabel = `Make ${name}`;
    return row(
      ...samplesOf(makes).map((sample) => view.cell({ about, sample: () => sample })),
      styled(
        'div',
        'lines grow',
        styled('bdi', 'name', name),
        styled('span', 'amounts named', ...ingredients),
        view.text('bad', () => (elsewhere() ? `Only by: ${at.map(inWords).join(', ')}` : '')),
      ),
      button,
    );
  }
}
