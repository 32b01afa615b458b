import { ThrongError } from '../error.js';
import { parseBaseUrl } from '../http.js';
import { Failover } from './failover.js';
import { badManifest, parseManifest, type Entry } from './manifest.js';
import { get, ServerFault } from './request.js';
import type { Draft } from './store.js';

const MAX_MANIFEST_BYTES = 128 * 2 ** 20;

/** The file servers of one sync. Each download starts at the last that did well. */
export class Mirrors {
  readonly #servers: readonly string[];
  #favourite: string;

  constructor(servers: readonly string[]) {
    this.#servers = [...new Set(servers.map(parseBaseUrl))];
    const [first] = this.#servers;
    if (!first) throw new ThrongError('NO_FILE_SERVER', 'The game has no file server.');
    this.#favourite = first;
  }

  async manifest(signal: AbortSignal): Promise<Entry[]> {
    const turn = new Failover(this.#servers, this.#favourite, signal);
    for (;;) {
      try {
        const manifest = await readManifest(turn.server, signal);
        this.#favourite = turn.server;
        return manifest;
      } catch (error) {
        if (!(error instanceof ServerFault)) throw error;
        await turn.failed(error);
      }
    }
  }

  /** Fills the draft and publishes it. `report` is told whenever its size has changed. */
  async download(entry: Entry, draft: Draft, report: () => void, signal: AbortSignal) {
    const turn = new Failover(this.#servers, this.#favourite, signal);
    let furthest = draft.size;
    let spoiled = 0;
    // Whether the draft has bytes that the present server did not send, and is not to blame for.
    let mixed = draft.size > 0;
    for (;;) {
      const fault = await faultOf(readRest(turn.server, entry, draft, report, signal));
      if (fault && draft.size > furthest) {
        furthest = draft.size;
        turn.advanced();
      } else if (fault) {
        await turn.failed(fault);
        mixed = draft.size > 0;
      } else if (await draft.publish()) {
        this.#favourite = turn.server;
        return;
      } else {
        await draft.clear();
        report();
        if (++spoiled > 2 * this.#servers.length) throw corrupt(turn.server, entry);
        if (!mixed) await turn.failed(corrupt(turn.server, entry));
        furthest = 0;
        mixed = false;
      }
    }
  }
}

function readManifest(server: string, signal: AbortSignal): Promise<Entry[]> {
  return get(`${server}/manifest.json`, { cache: 'no-cache' }, signal, async (answer) => {
    const decoder = new TextDecoder();
    let text = '';
    for (let size = 0, bytes; (bytes = await answer.next());) {
      size += bytes.length;
      if (size > MAX_MANIFEST_BYTES) throw badManifest(server, 'is larger than 128 MiB');
      text += decoder.decode(bytes, { stream: true });
    }
    return parseManifest(text, server);
  });
}

async function readRest(
  server: string,
  entry: Entry,
  draft: Draft,
  report: () => void,
  signal: AbortSignal,
): Promise<void> {
  if (draft.size >= entry.size) return;
  // The hash in the URL does the job of If-Range, which would cost a browser a preflight.
  const url = `${server}/${entry.sha256}/${entry.path.split('/').map(encodeURIComponent).join('/')}`;
  const headers = new Headers(draft.size > 0 ? { Range: `bytes=${draft.size}-` } : {});
  await get(url, { cache: 'no-store', headers }, signal, async (answer) => {
    // A server may ignore the range, and send what the draft already has.
    let at = answer.status === 206 ? draft.size : 0;
    for (let bytes; (bytes = await answer.next()); at += bytes.length) {
      if (at + bytes.length > entry.size) throw corrupt(server, entry);
      await draft.append(bytes.subarray(draft.size - at));
      report();
    }
    if (draft.size < entry.size) throw new ServerFault('UNREACHABLE', `${url} was cut short.`);
  });
}

async function faultOf(attempt: Promise<void>): Promise<ServerFault | undefined> {
  try {
    await attempt;
    return undefined;
  } catch (error) {
    if (error instanceof ServerFault) return error;
    throw error;
  }
}

function corrupt(server: string, { path }: Entry): ServerFault {
  return new ServerFault('CORRUPT_FILE', `${path} from ${server} does not match the manifest.`);
}
