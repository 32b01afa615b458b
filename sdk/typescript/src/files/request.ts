import { ThrongError } from '../error.js';

const SILENCE_MS = 20_000;

/** One server's failure, which another try or another server may make good. */
export class ServerFault extends ThrongError {}

/** A response whose body is read piece by piece. Both fail with a `ServerFault`. */
export interface Answer {
  readonly status: number;
  next(): Promise<Uint8Array<ArrayBuffer> | undefined>;
}

/** Makes a GET, and ends it when `use` is done. Only silence times out, as a file may take hours. */
export async function get<T>(
  url: string,
  init: Pick<RequestInit, 'cache' | 'headers'>,
  signal: AbortSignal,
  use: (answer: Answer) => Promise<T>,
): Promise<T> {
  const request = new AbortController();
  const end = () => request.abort();
  async function heard<Part>(pending: Promise<Part>): Promise<Part> {
    const timer = setTimeout(end, SILENCE_MS);
    try {
      return await pending;
    } catch (cause) {
      signal.throwIfAborted();
      throw new ServerFault('UNREACHABLE', `Could not get ${url}.`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }

  signal.throwIfAborted();
  signal.addEventListener('abort', end);
  try {
    const response = await heard(fetch(url, { ...init, signal: request.signal }));
    if (!response.ok) throw refusal(url, response);
    const body = response.body?.getReader();
    const next = async () => body && (await heard(body.read())).value;
    return await use({ status: response.status, next });
  } finally {
    signal.removeEventListener('abort', end);
    end();
  }
}

function refusal(url: string, { status, headers }: Response): ServerFault {
  // Only whole seconds count: a pause of less, or of less than none, would never use up patience.
  const asked = headers.get('Retry-After') ?? '';
  const retryAfterMs = /^\d+$/.test(asked) ? Number(asked) * 1000 : undefined;
  const code = status === 429 ? 'BUSY' : 'BAD_RESPONSE';
  return new ServerFault(code, `${url} answered HTTP ${status}.`, { retryAfterMs });
}
