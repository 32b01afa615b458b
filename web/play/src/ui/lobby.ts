import { connect, type AuthClient, type CharacterChoices, type GameClient } from '@throng/client';
import { CharacterForm } from './character-form.js';
import { byId } from './dom.js';
import { explain, needsUpdate } from './explain.js';
import { waitInQueue } from './queue.js';

export interface LobbyListener {
  entered(game: GameClient): void;
  /** The character that the player has picked or is making, if there is anything to see of it. */
  preview(hero: CharacterChoices | undefined): void;
}

/** Everything before the game: the account, the realm and the character. */
export class Lobby {
  readonly #root = byId('lobby', HTMLElement);
  readonly #notice = byId('notice', HTMLElement);
  readonly #update = byId('update', HTMLElement);
  readonly #accountForm = byId('account-form', HTMLFormElement);
  readonly #account = byId('account', HTMLInputElement);
  readonly #password = byId('password', HTMLInputElement);
  readonly #picks = new CharacterForm((hero) => this.listener.preview(hero));

  constructor(
    private readonly auth: AuthClient,
    private readonly listener: LobbyListener,
  ) {
    this.#accountForm.onsubmit = (event) => {
      event.preventDefault();
      this.#attempt(() => this.#logIn(event.submitter?.id === 'register'));
    };
    this.#picks.form.onsubmit = (event) => {
      event.preventDefault();
      this.#attempt(() => this.#enter());
    };
    this.#picks.deleteButton.onclick = () => this.#attempt(() => this.#delete());
    byId('logout', HTMLElement).onclick = () => this.#attempt(() => auth.logout());
    this.#update.onclick = () => location.reload();
  }

  /** @param cause why the last game ended, unless the player left it */
  open(cause?: unknown): void {
    this.#root.hidden = false;
    this.#picks.focus();
    this.#attempt(async () => {
      if (this.auth.loggedIn) await this.#showCharacters();
    }, cause);
  }

  /** Runs one action at a time, and tells the player if it fails. */
  #attempt(action: () => Promise<void>, cause?: unknown): void {
    if (this.#root.getAttribute('aria-busy') === 'true') return;
    this.#root.setAttribute('aria-busy', 'true');
    this.#tell(cause);
    void action()
      .catch((error: unknown) => {
        // The reason for a disconnect says more than the failures that follow from it.
        this.#tell(cause ?? error);
      })
      .finally(() => {
        this.#root.removeAttribute('aria-busy');
        if (!this.auth.loggedIn) this.#picks.form.hidden = true;
        if (this.#picks.form.hidden && this.#accountForm.hidden) {
          this.#accountForm.hidden = false;
          this.#account.focus();
        }
      });
  }

  #tell(failure: unknown): void {
    this.#notice.textContent = failure ? explain(failure) : '';
    this.#update.hidden = !needsUpdate(failure);
  }

  async #logIn(registerFirst: boolean): Promise<void> {
    const account = this.#account.value.trim();
    const password = this.#password.value;
    if (registerFirst) await this.auth.register(account, password);
    await this.auth.login(account, password);
    await this.#showCharacters();
    this.#password.value = '';
  }

  async #showCharacters(): Promise<void> {
    const { auth } = this;
    const lists = await Promise.all([auth.realms(), auth.characters(), auth.characterOptions()]);
    this.#accountForm.hidden = true;
    this.#picks.show(...lists);
  }

  async #enter(): Promise<void> {
    const { realm, newName, choices } = this.#picks;
    if (!realm) {
      this.#notice.textContent = 'This server has no realms.';
      return;
    }
    if (!this.#picks.character) {
      this.#picks.character = await this.auth.createCharacter(realm.serverId, newName, choices);
      await this.#showCharacters();
    }
    const ticket = await waitInQueue(this.auth, realm, this.#picks.character);
    if (!ticket) {
      await this.#showCharacters();
      return;
    }
    const game = await connect(ticket);
    this.#root.hidden = true;
    this.listener.entered(game);
  }

  async #delete(): Promise<void> {
    const { character } = this.#picks;
    if (!character || !confirm(`Delete ${character.name}? This cannot be undone.`)) return;
    await this.auth.deleteCharacter(character.characterId);
    await this.#showCharacters();
  }
}
