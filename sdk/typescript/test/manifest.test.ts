import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseManifest } from '../src/files/manifest.js';

const vectors: { portable: string[]; refused: string[]; colliding: string[][] } = JSON.parse(
  readFileSync(new URL('../../../protocol/vectors/file-paths.json', import.meta.url), 'utf8'),
);
const entry = { path: 'a', size: 1, sha256: 'a'.repeat(64) };
const parse = (json: unknown) => parseManifest(JSON.stringify(json), 'there');
const listing = (paths: string[]) =>
  parse({ version: 1, files: paths.map((path) => ({ ...entry, path, new: 1 })) });

test('portable paths are accepted', () => {
  expect(listing(vectors.portable).map(({ path }) => path)).toEqual(vectors.portable);
});

test.each(vectors.refused)('the path %j is refused', (path) => {
  expect(() => listing([path])).toThrow('not safe');
});

test.each(vectors.colliding)('%j collides with %j', (...paths) => {
  expect(() => listing(paths)).toThrow('collides');
});

test.each([
  null,
  '<html>',
  { version: 1 },
  { files: [] },
  { version: 1, files: [null] },
  { version: 1, files: [{ ...entry, size: -1 }] },
  { version: 1, files: [{ ...entry, size: 1.5 }] },
  { version: 1, files: [{ ...entry, sha256: '../a' }] },
])('%j is not taken for an empty manifest', (json) => {
  expect(() => parse(json)).toThrow("The manifest at there is not in Throng's format.");
});

test('a newer version says so', () => {
  expect(() => parse({ version: 2 })).toThrow('version 2, which needs a newer client');
});
