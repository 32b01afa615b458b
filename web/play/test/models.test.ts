import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { Box3, Mesh, Vector3 } from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ROOT } from '../../../sdk/typescript/test/support/server.js';
import { Models } from '../src/models/models.js';

const TRIANGLE = 'v 0 0 0\nv 4 0 0\nv 0 2 1\nf 1 2 3\n';

function read(files: Record<string, BlobPart>): Promise<Models> {
  return Models.read(Object.keys(files), async (path) => files[path] && new Blob([files[path]]));
}

const firstPaint = (geometry) => [...geometry.getAttribute('paint').array.subarray(0, 3)];
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 2));
const sizeOf = (geometry) => new Box3().setFromObject(new Mesh(geometry)).getSize(new Vector3());

test('an OBJ is coloured by its materials, however its files were saved', async () => {
  const obj = `\uFEFFmtllib .\\Mats\\Wood Red.MTL\nusemtl wood\n${TRIANGLE}`.replaceAll(
    '\n',
    '\r\n',
  );
  const models = await read({
    'Props/Tree.OBJ': Buffer.from(obj, 'utf16le'),
    'Props/mats/wood red.mtl': 'newmtl wood\rKd 0.8 0.2 0\rKe 1 0 0\r',
  });
  const { geometry } = models.prop('tree');
  expect(firstPaint(geometry)).toEqual(near(0.8, 0.2, 0));
  expect(geometry.getAttribute('glow').getX(0)).toBe(1);
});

test('a GLB keeps the transforms of its nodes and the colour of its material', async () => {
  const points = Buffer.from(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0).buffer);
  const json = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, scale: [2, 5, 1] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [0.214, 1, 0, 1] } }],
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        count: 3,
        type: 'VEC3',
        min: [0, 0, 0],
        max: [1, 1, 0],
      },
    ],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36 }],
  }).padEnd(600);
  const u32 = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const parts = ['glTF', u32(2, 664, 600), 'JSON', json, u32(36), 'BIN\0', points];
  const models = await read({
    'props/sign.glb': Buffer.concat(parts.map((part) => Buffer.from(part))),
  });
  expect(sizeOf(models.prop('sign').geometry).toArray()).toEqual([2, 5, 0]);
  expect(firstPaint(models.prop('sign').geometry)).toEqual(near(0.5, 1, 0));
});

test('an object fills its box, and its open model is scaled alike', async () => {
  const models = await read({
    'objects/door.obj': TRIANGLE,
    'objects/door.open.obj': TRIANGLE.replace('v 0 2 1', 'v 0 4 1'),
  });
  const size = (open: boolean) => sizeOf(models.object({ kind: 'door', open })).toArray();
  expect([size(false), size(true)]).toEqual([
    [1, 1, 1],
    [1, 2, 1],
  ]);
});

test('a broken model is named in a warning, and its kind has the shape of its collision', async () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  const look = (await read({ 'props/oak.obj': 'v 0 0 0\nf 1 2 3\n' })).prop('oak');
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/props\/oak .* vertex is missing/)]]);
  expect(look.scale({ radius: 0.4, height: 3 }, new Vector3()).toArray()).toEqual([0.4, 3, 0.4]);
});

test('the sample has a coloured model for each of its kinds', async () => {
  const game = join(ROOT, 'games/meadow');
  const entries = await readdir(game, { recursive: true, withFileTypes: true });
  const [files, kinds] = [{}, new Set<string>()];
  for (const { name, parentPath } of entries.filter((entry) => entry.isFile())) {
    const text = await readFile(join(parentPath, name), 'utf8');
    const path = relative(join(game, 'client'), join(parentPath, name));
    if (Models.isWanted(path)) files[path] = text;
    if (name === 'map.yaml') for (const [, kind] of text.matchAll(/kind: (\w+)/g)) kinds.add(kind);
  }
  const models = await read(files);
  expect(kinds).toContain('gate');
  for (const kind of kinds) {
    const isProp = `props/${kind}.obj` in files;
    const look = (name) => (isProp ? models.prop(name).geometry : models.object({ kind: name }));
    expect(look(kind), kind).not.toBe(look('unknown'));
    expect(firstPaint(look(kind)), kind).not.toEqual(near(1, 1, 1));
  }
});
