import { ThrongError } from './error.js';

const TIMEOUT_MS = 20_000;

export interface Call {
  readonly method: 'GET' | 'POST' | 'DELETE';
  readonly path: string;
  readonly body?: object;
}

/** The server's answer to a call, or its refusal. */
export type Answer<T> = { ok: true; value: T } | { ok: false; status: number; error: ThrongError };

export function parseBaseUrl(url: string): string {
  const parsed = /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed) throw new TypeError(`"${url}" is no URL such as http://localhost:8080`);
  return parsed.origin + parsed.pathname.replace(/\/+$/, '');
}

/** Rejects only if the answer is missing, or is not Throng's. */
export async function send<T>(baseUrl: string, call: Call, bearer?: string): Promise<Answer<T>> {
  const headers = new Headers();
  if (call.body) headers.set('Content-Type', 'application/json');
  if (bearer) headers.set('Authorization', `Bearer ${bearer}`);

  let response: Response;
  let text: string;
  try {
    response = await fetch(baseUrl + call.path, {
      method: call.method,
      headers,
      body: JSON.stringify(call.body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    text = await response.text();
  } catch (cause) {
    throw new ThrongError('UNREACHABLE', `Could not reach the server at ${baseUrl}.`, { cause });
  }

  const { ok, status } = response;
  const json = status === 204 ? {} : parseObject(text);
  if (ok && json) return { ok, value: json as T };
  if (typeof json?.code === 'string' && typeof json.message === 'string') {
    const retryAfterMs = typeof json.retryAfterMs === 'number' ? json.retryAfterMs : undefined;
    return { ok: false, status, error: new ThrongError(json.code, json.message, { retryAfterMs }) };
  }
  const message = `${baseUrl}${call.path} answered HTTP ${status}, and not as Throng does.`;
  throw new ThrongError('BAD_RESPONSE', message);
}

export function unwrap<T>(answer: Answer<T>): T {
  if (answer.ok) return answer.value;
  throw answer.error;
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return typeof json === 'object' && json ? (json as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}
