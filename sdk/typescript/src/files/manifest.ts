import { fold, isPortable } from './paths.js';
import { ServerFault } from './request.js';

const VERSION = 1;

export interface Entry {
  readonly path: string;
  readonly size: number;
  readonly sha256: string;
}

export function badManifest(server: string, fault: string): ServerFault {
  return new ServerFault('BAD_MANIFEST', `The manifest at ${server} ${fault}.`);
}

/** Refuses the whole manifest if any of it is wrong, so that nothing acts on a part. */
export function parseManifest(text: string, server: string): Entry[] {
  const { version, files } = parseFields(text);
  if (typeof version === 'number' && version > VERSION) {
    throw badManifest(server, `has version ${version}, which needs a newer client`);
  }
  if (version !== VERSION || !Array.isArray(files) || !files.every(isEntry)) {
    throw badManifest(server, "is not in Throng's format");
  }
  const taken = new Set<string>();
  const refusal = (path: string, fault: string) =>
    badManifest(server, `has the path ${JSON.stringify(path.slice(0, 200))}, which ${fault}`);
  for (const { path } of files) {
    if (!isPortable(path)) throw refusal(path, 'is not safe to write');
    if (taken.has(fold(path))) throw refusal(path, 'collides with another');
    taken.add(fold(path));
  }
  for (const { path } of files) {
    const names = fold(path).split('/');
    if (names.some((_, count) => taken.has(names.slice(0, count).join('/')))) {
      throw refusal(path, 'collides with another');
    }
  }
  return files.map(({ path, size, sha256 }) => ({ path, size, sha256 }));
}

export function isEntry(value: unknown): value is Entry {
  const { path, size, sha256 } = (value ?? {}) as Record<string, unknown>;
  return (
    typeof path === 'string' &&
    Number.isSafeInteger(size) &&
    (size as number) >= 0 &&
    typeof sha256 === 'string' &&
    /^[0-9a-f]{64}$/.test(sha256)
  );
}

/** A JSON object's fields; none if the text is something else. */
export function parseFields(text: string): Record<string, unknown> {
  try {
    return (JSON.parse(text) ?? {}) as Record<string, unknown>;
  } catch {
    return {};
  }
}
