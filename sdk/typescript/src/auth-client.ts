import { ThrongError } from './error.js';
import { parseBaseUrl, send, unwrap, type Call } from './http.js';
import type { Ticket } from './ticket.js';

export interface Realm {
  readonly serverId: string;
  readonly name: string;
  readonly status: string;
  readonly population: number;
  readonly capacity: number;
}

export interface Character {
  readonly characterId: number;
  readonly serverId: string;
  readonly name: string;
}

export interface AuthOptions {
  /** Continues an earlier login. */
  readonly refreshToken?: string;
  /** Told of each new refresh token, since each works once, and of undefined when the login ends. */
  readonly onRefreshToken?: (refreshToken: string | undefined) => void;
}

interface Login {
  readonly accessToken?: string;
  readonly refreshToken: string;
}

/**
 * Accounts, realms and characters, over HTTP. It renews its access token by itself. Every method
 * rejects with a `ThrongError`.
 */
export class AuthClient {
  readonly #baseUrl: string;
  readonly #onRefreshToken: AuthOptions['onRefreshToken'];
  #login: Login | undefined;
  /** Shared by all calls, because a refresh token that is used twice ends the login. */
  #refreshing: Promise<void> | undefined;

  constructor(url: string, { refreshToken, onRefreshToken }: AuthOptions = {}) {
    this.#baseUrl = parseBaseUrl(url);
    this.#login = refreshToken ? { refreshToken } : undefined;
    this.#onRefreshToken = onRefreshToken;
  }

  get loggedIn(): boolean {
    return this.#login !== undefined;
  }

  /** Creates an account, without logging in. */
  async register(account: string, password: string, nickname?: string): Promise<void> {
    const body = { account, password, nickname };
    unwrap(await send(this.#baseUrl, { method: 'POST', path: '/auth/register', body }));
  }

  async login(account: string, password: string): Promise<{ accountId: number }> {
    const call = { method: 'POST', path: '/auth/login', body: { account, password } } as const;
    const login = unwrap(await send<Login & { accountId: number }>(this.#baseUrl, call));
    this.#remember(login);
    return { accountId: login.accountId };
  }

  /** Also ends a game in progress. The login is forgotten here even if the server is not reached. */
  async logout(): Promise<void> {
    try {
      await this.#call({ method: 'POST', path: '/auth/logout' });
    } catch (error) {
      if (this.loggedIn) throw error;
    } finally {
      this.#remember(undefined);
    }
  }

  async changePassword(password: string, newPassword: string): Promise<void> {
    await this.#call({ method: 'POST', path: '/auth/password', body: { password, newPassword } });
  }

  async realms(): Promise<Realm[]> {
    const call = { method: 'GET', path: '/servers' } as const;
    return unwrap(await send<{ servers: Realm[] }>(this.#baseUrl, call)).servers;
  }

  /** The account's characters in every realm. */
  async characters(): Promise<Character[]> {
    const call = { method: 'GET', path: '/characters' } as const;
    return (await this.#call<{ characters: Character[] }>(call)).characters;
  }

  createCharacter(serverId: string, name: string): Promise<Character> {
    return this.#call({ method: 'POST', path: '/characters', body: { serverId, name } });
  }

  async deleteCharacter(characterId: number): Promise<void> {
    await this.#call({ method: 'DELETE', path: `/characters/${encodeURIComponent(characterId)}` });
  }

  /** Gets a ticket for `connect`. Without an id the server picks a character, or makes one. */
  async selectRealm(serverId: string, characterId?: number): Promise<Ticket> {
    const body = { serverId, characterId };
    const call = { method: 'POST', path: '/auth/select-server', body } as const;
    const answer = await this.#call<Omit<Ticket, 'host'> & { ip: string }>(call);
    const { ip: host, port, tls, enterToken } = answer;
    return { host, port, tls, enterToken, characterId: answer.characterId };
  }

  /** Lets the server say when a token has expired, so that no clock has to be right. */
  async #call<T>(call: Call): Promise<T> {
    const login = this.#login;
    if (login?.accessToken) {
      const answer = await send<T>(this.#baseUrl, call, login.accessToken);
      if (answer.ok || answer.status !== 401) return unwrap(answer);
    }
    if (login && login === this.#login) {
      await (this.#refreshing ??= this.#refresh(login).finally(() => {
        this.#refreshing = undefined;
      }));
    }
    if (!this.#login) throw new ThrongError('NOT_LOGGED_IN', 'Log in first.');
    return unwrap(await send<T>(this.#baseUrl, call, this.#login.accessToken));
  }

  async #refresh(login: Login): Promise<void> {
    const body = { refreshToken: login.refreshToken };
    const answer = await send<Login>(this.#baseUrl, {
      method: 'POST',
      path: '/auth/refresh',
      body,
    });
    if (login !== this.#login) return; // The player has logged in or out meanwhile.
    if (!answer.ok && answer.status === 401) this.#remember(undefined);
    this.#remember(unwrap(answer));
  }

  #remember(login: Login | undefined): void {
    this.#login = login;
    this.#onRefreshToken?.(login?.refreshToken);
  }
}
