import { ThrongError } from './error.js';

const TIMEOUT_MS = 20_000;
const DEFAULT_RETRY_MS = 1000;

export interface Call {
  readonly method: 'GET' | 'POST' | 'DELETE';
  readonly path: string;
  readonly body?: object;
  /** Once it is aborted, the call rejects with its reason. */
  readonly signal?: AbortSignal;
}

export function parseBaseUrl(url: string): string {
  const parsed = /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed) throw new TypeError(`"${url}" is no URL such as http://localhost:8080`);
  return parsed.origin + parsed.pathname.replace(/\/+$/, '');
}

/** Waits its turn while the server is busy. Rejects with a `ThrongError`. */
export async function send<T>(baseUrl: string, call: Call, bearer?: string): Promise<T> {
  for (let waitedMs = 0; ;) {
    try {
      return (await sendOnce(baseUrl, call, bearer)) as T;
    } catch (error) {
      if (!isRefusal(error, 'BUSY')) throw error;
      // At random, so that those who were refused together do not return together.
      const waitMs = (error.retryAfterMs ?? DEFAULT_RETRY_MS) * (1 + Math.random() / 2);
      waitedMs += waitMs;
      if (waitedMs > TIMEOUT_MS) throw error;
      await sleep(waitMs, call.signal);
    }
  }
}

/** Rejects with the signal's reason, as soon as it has one. */
export async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener('abort', wake);
  });
  signal?.throwIfAborted();
}

export function isRefusal(error: unknown, code: string): error is ThrongError {
  return error instanceof ThrongError && error.code === code;
}

async function sendOnce(baseUrl: string, call: Call, bearer?: string): Promise<unknown> {
  const headers = new Headers();
  if (call.body) headers.set('Content-Type', 'application/json');
  if (bearer) headers.set('Authorization', `Bearer ${bearer}`);

  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  let response: Response;
  let text: string;
  try {
    response = await fetch(baseUrl + call.path, {
      method: call.method,
      headers,
      body: JSON.stringify(call.body),
      signal: call.signal ? AbortSignal.any([call.signal, timeout]) : timeout,
    });
    text = await response.text();
  } catch (cause) {
    call.signal?.throwIfAborted();
    throw new ThrongError('UNREACHABLE', `Could not reach the server at ${baseUrl}.`, { cause });
  }

  const json = parseObject(text);
  if (response.ok && json) return json;
  if (typeof json?.code === 'string' && typeof json.message === 'string') {
    const [retryAfterMs, position, untilMs] = [json.retryAfterMs, json.position, json.untilMs].map(
      (value) => (typeof value === 'number' ? value : undefined),
    );
    const reason = typeof json.reason === 'string' ? json.reason : '';
    const ban =
      json.code === 'BANNED' ? { reason, untilMs: untilMs === 0 ? undefined : untilMs } : undefined;
    throw new ThrongError(json.code, json.message, { retryAfterMs, position, ban });
  }
  const message = `${baseUrl}${call.path} answered HTTP ${response.status}, and not as Throng does.`;
  throw new ThrongError('BAD_RESPONSE', message);
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return typeof json === 'object' && json ? (json as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}
