import type { AuthOptions } from '@throng/client';

const KEY = 'throng.refresh-token.v1';

/** Keeps the login across reloads of one tab, so that each tab can be a different player. */
export function savedLogin(): AuthOptions {
  try {
    return {
      refreshToken: sessionStorage.getItem(KEY) ?? undefined,
      onRefreshToken: (token) =>
        token ? sessionStorage.setItem(KEY, token) : sessionStorage.removeItem(KEY),
    };
  } catch {
    return {}; // The browser forbids storage, so a reload asks for the password.
  }
}
