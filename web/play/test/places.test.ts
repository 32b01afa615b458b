import { expect, onTestFinished, test, vi } from 'vitest';
import { Places } from '../src/models/places.js';

const read = (contents: string | Buffer) =>
  Places.read(['Maps/Old_Crypt.JSON', 'props/oak.obj'], async () => new Blob([contents]));

const FILE = '\ufeff{\r\n"title": "Krypta Ærø",\r\n"look": "Dungeon"\r\n}\r\n';

test.each(['utf8', 'utf16le'] as const)('a file in %s reads like a clean one', async (encoding) => {
  const places = await read(Buffer.from(FILE, encoding));
  expect(places.of('old_crypt')).toEqual({ title: 'Krypta Ærø', look: 'dungeon' });
  expect(places.of('high_moor')).toEqual({ title: 'High moor', look: 'outdoors' });
});

test.each([
  ['{"look": "cave"}', 'its look is neither outdoors nor dungeon'],
  ['{"name": "Crypt"}', 'its keys are title and look, not name'],
  ['{"title": 7}', 'its title is not text'],
  ['title: Crypt', 'SyntaxError'],
])('%s is reported, and counts as missing', async (contents, cause) => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  expect((await read(contents)).of('old_crypt')).toEqual({ title: 'Old crypt', look: 'outdoors' });
  expect(warn.mock.calls).toEqual([[expect.stringMatching(`Maps/Old_Crypt.JSON .*${cause}`)]]);
});
