import type { GameClient, PartyMember } from '@throng/client';
import { metresBetween } from '../../geometry.js';
import { Bar } from '../combat/bar.js';
import { byId, element, setText, styled } from '../dom.js';
import { crown, moreButton, pressed } from './parts.js';
import type { Social } from './social.js';

/** A small frame for each of the others in the player's party. A click targets one who is in view. */
export class PartyFrames {
  readonly #root = byId('party', HTMLElement);
  #members: readonly PartyMember[] | undefined;
  #updates: (() => void)[] = [];

  constructor(
    private readonly game: GameClient,
    private readonly social: Pick<Social, 'aim' | 'menu' | 'whereabouts'>,
  ) {}

  refresh(): void {
    const { party, self } = this.game;
    if (party.members !== this.#members && !pressed(this.#root)) {
      this.#members = party.members;
      this.#updates = [];
      const others = party.members.filter(({ name }) => name !== self.name);
      this.#root.replaceChildren(...others.map((member) => this.#frame(member)));
      this.#root.hidden = others.length === 0;
    }
    for (const update of this.#updates) update();
  }

  #frame(member: PartyMember): HTMLElement {
    const { game, social } = this;
    const { name, presence } = member;
    const vitals = () => game.party.vitals.get(name);
    const entity = () => {
      const found = game.entities.get(vitals()?.entityId ?? 0);
      return found?.name === name ? found : undefined;
    };
    const [bar, where] = [new Bar('health'), styled('bdi', 'where')];
    const title = styled(
      'span',
      'title',
      ...crown(name === game.party.leader),
      element('bdi', name),
    );
    const pick = styled('button', 'pick', title, where, bar.root);
    const more = moreButton(name, () => social.menu.open(more, name));
    pick.onclick = () => {
      const other = entity();
      if (other) social.aim?.select(other);
    };
    const frame = styled('div', `member ${presence}`, pick, more);
    frame.oncontextmenu = (event) => {
      event.preventDefault();
      more.click();
    };

    this.#updates.push(() => {
      const [other, known] = [entity(), vitals()];
      // The status of one who is targeted is exact, and comes sooner.
      const health = other?.status ? other.health : (known?.health ?? 0);
      const at = other?.pose ?? (known?.entityId === undefined ? undefined : known.at);
      const metres = at && `${metresBetween(game.self.pose, at).toFixed(0)} m`;
      bar.show('Health', health, '');
      setText(where, known && health === 0 ? 'Dead' : (metres ?? social.whereabouts(member)));
      frame.classList.toggle('targeted', other !== undefined && other === social.aim?.target);
    });
    return frame;
  }
}
