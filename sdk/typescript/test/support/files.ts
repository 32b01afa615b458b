import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, onTestFinished } from 'vitest';
import { startFiles } from './server.js';

export const PAK = createHash('shake256', { outputLength: 2_500_000 }).digest();
export const ODD = 'Mes sons/été +100%;#.ogg';

export async function write(file: string, contents: string | Buffer): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, contents);
}

/** What a proxy is about to send. */
export interface Reply {
  status: number;
  body: Buffer;
  /** How much of the body goes out before the connection is cut. */
  cutAfter?: number;
  /** Waited for before the cut, as a client may drop what it has not yet read of a broken body. */
  beforeCut?: () => Promise<unknown>;
}

type Meddling = (reply: Reply) => unknown;

export interface Proxy {
  url: string;
  /** For each request for a file, its path and any range. */
  requests: string[];
  onManifest?: Meddling;
  onFile?: Meddling;
  dropsRanges?: boolean;
}

/** The real files role, for the tests of one file. Each starts with no files published. */
export async function startStudio() {
  const game = await mkdtemp(join(tmpdir(), 'throng-files-'));
  const client = join(game, 'client');
  const [origin, stop] = await startFiles(game);
  afterEach(async () => {
    await rm(client, { recursive: true, force: true });
    await mkdir(client); // If it stayed away, the server would keep its files in the manifest.
  });
  afterAll(async () => {
    await stop();
    await rm(game, { recursive: true });
  });
  return {
    url: `${origin}/files`,
    publish: (path: string, contents: string | Buffer = path) =>
      write(join(client, path), contents),
    withdraw: (path: string) => rm(join(client, path), { recursive: true }),
    proxy: () => startProxy(origin),
  };
}

/** Stands in front of a file server, so that a test can see its requests and spoil its replies. */
async function startProxy(origin: string): Promise<Proxy> {
  const proxy: Proxy = { url: '', requests: [] };
  const server = createServer(async ({ url, headers: { range } }, response) => {
    const real = await fetch(origin + url, {
      headers: range && !proxy.dropsRanges ? { range } : {},
    });
    const reply: Reply = { status: real.status, body: Buffer.from(await real.arrayBuffer()) };
    if (url === '/files/manifest.json') {
      await proxy.onManifest?.(reply);
    } else {
      const path = decodeURIComponent(url).replace(/\/files\/\w+\//, '');
      proxy.requests.push(range ? `${path} ${range}` : path);
      await proxy.onFile?.(reply);
    }
    response.writeHead(reply.status, {
      ...Object.fromEntries(real.headers),
      ...(reply.status === 429 && { 'retry-after': 1 }),
      'content-length': reply.body.length,
    });
    if (reply.cutAfter === undefined || reply.cutAfter >= reply.body.length) {
      response.end(reply.body);
    } else {
      response.write(reply.body.subarray(0, reply.cutAfter));
      await reply.beforeCut?.();
      response.socket?.end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  proxy.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/files`;
  return proxy;
}
