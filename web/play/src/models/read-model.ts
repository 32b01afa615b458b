import { Color, SRGBColorSpace, type BufferGeometry, type MeshStandardMaterial } from 'three';
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { painted } from './painted.js';

/** Gives a file of the game's `client` folder, by its path in any letter case. */
export type ReadFile = (path: string) => Promise<Blob | undefined>;

/** Reads `path.glb` or `path.obj`. Rejects if the file is there but is no model. */
export async function readModel(path: string, read: ReadFile): Promise<BufferGeometry | undefined> {
  const glb = await read(`${path}.glb`);
  if (glb) return readGlb(glb);
  const obj = await read(`${path}.obj`);
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  return obj && readObj(obj, (name) => read(folder + name.replaceAll('\\', '/')));
}

async function readGlb(file: Blob): Promise<BufferGeometry> {
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
  const { scene } = await new GLTFLoader().parseAsync(await file.arrayBuffer(), '');
  return painted(scene, (material) => {
    const { color = new Color(), emissive } = material as Partial<MeshStandardMaterial>;
    return { colour: color, glows: Boolean(emissive?.getHex()) };
  });
}

async function readObj(file: Blob, readBeside: ReadFile): Promise<BufferGeometry> {
  const text = await textOf(file);
  const libraries = [...text.matchAll(/^\s*mtllib\s+(.*\S)/gm)].map(async ([, name = '']) => {
    const library = await readBeside(name.replace(/^\.[/\\]/, ''));
    return library ? textOf(library) : '';
  });
  const { materialsInfo } = new MTLLoader().parse((await Promise.all(libraries)).join('\n'), '');
  return painted(new OBJLoader().parse(text), ({ name }) => {
    const { kd: [r = 1, g = 1, b = 1] = [], ke = [] } = materialsInfo[name] ?? {};
    return { colour: new Color().setRGB(r, g, b, SRGBColorSpace), glows: ke.some(Boolean) };
  });
}

export async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}
