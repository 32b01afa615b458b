import { afterEach, expect, test, vi } from 'vitest';
import { AuthClient } from '../src/index.js';

const SERVER = 'http://localhost:8080';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** Answers calls in turn, and returns a log of them. */
function answer(...script: [status: number, body: object | string][]): string[] {
  const calls: string[] = [];
  vi.stubGlobal('fetch', async (url: string, { headers }) => {
    calls.push(`${url.replace(SERVER, '')} ${headers.get('Authorization') ?? ''}`.trim());
    const [status, body] = script.shift();
    return new Response(typeof body === 'string' ? body : JSON.stringify(body), { status });
  });
  return calls;
}

const tokens = (n: number) => [200, { accessToken: `a${n}`, refreshToken: `r${n}` }];
const refusal = (status: number, code: string, retryAfterMs?: number) => [
  status,
  { code, message: 'No.', retryAfterMs },
];
const none = [200, { characters: [] }];

test('calls that find the token expired share one refresh', async () => {
  const expired = refusal(401, 'BAD_TOKEN');
  const calls = answer(tokens(1), expired, expired, tokens(2), none, none);
  const saved = [];
  const auth = new AuthClient(`${SERVER}/`, { onRefreshToken: (token) => saved.push(token) });
  await auth.login('ada', 'password');
  await Promise.all([auth.characters(), auth.characters()]);

  expect(calls.slice(3)).toEqual([
    '/auth/refresh',
    '/characters Bearer a2',
    '/characters Bearer a2',
  ]);
  expect(saved).toEqual(['r1', 'r2']);
});

test('a wrong password is not tried twice', async () => {
  const calls = answer(tokens(1), refusal(401, 'BAD_CREDENTIALS'));
  const auth = new AuthClient(SERVER);
  await auth.login('ada', 'password');
  await expect(auth.changePassword('a', 'b')).rejects.toMatchObject({ code: 'BAD_CREDENTIALS' });
  expect(calls).toHaveLength(2);
});

test('an outage keeps the login, and a refused refresh ends it', async () => {
  answer(refusal(503, 'UNAVAILABLE', 1000), refusal(401, 'BAD_TOKEN'));
  const auth = new AuthClient(SERVER, { refreshToken: 'r1' });
  await expect(auth.characters()).rejects.toMatchObject({ retryAfterMs: 1000 });
  expect(auth.loggedIn).toBe(true);
  await expect(auth.characters()).rejects.toMatchObject({ code: 'BAD_TOKEN' });
  await expect(auth.characters()).rejects.toMatchObject({ code: 'NOT_LOGGED_IN' });
});

test('a busy server is waited for, but not for ever', async () => {
  vi.useFakeTimers();
  const busy = refusal(429, 'BUSY', 4000);
  const calls = answer(busy, tokens(1), ...Array(6).fill(busy));
  const auth = new AuthClient(SERVER);

  const login = auth.login('ada', 'password');
  await vi.advanceTimersByTimeAsync(3999);
  expect(calls).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(2001);
  await login;

  const refused = auth.realms().catch((error) => error.code);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await refused).toBe('BUSY');
});

test('a page from a proxy, and a URL that is none, are named as such', async () => {
  answer([502, '<h1>Bad Gateway</h1>']);
  await expect(new AuthClient(SERVER).realms()).rejects.toThrow(
    `${SERVER}/servers answered HTTP 502`,
  );
  expect(() => new AuthClient('localhost:8080')).toThrow('"localhost:8080" is no URL');
});
