import type { MapObject, Prop } from '@throng/client';
import { Box3, BoxGeometry, Color, CylinderGeometry, Mesh, Vector3 } from 'three';
import type { BufferGeometry } from 'three';
import { builtInObject } from './built-in.js';
import { painted } from './painted.js';
import { readModel, type ReadFile } from './read-model.js';

/** The size of a prop that has neither a model nor a collision. */
const PEBBLE = { radius: 0.25, height: 0.3 };

export interface PropLook {
  readonly geometry: BufferGeometry;
  scale(prop: Prop, into: Vector3): Vector3;
}

/** How each kind of prop and object looks: as the game's model, or else as a plain shape. */
export class Models {
  readonly #pillar = plain(new CylinderGeometry(0.85, 1, 1.2, 7).translate(0, 0.4, 0), '#8d917f');
  readonly #box = plain(new BoxGeometry().translate(0, 0.5, 0), '#b08d5f');
  /** An open box blocks nothing, so only its base is drawn. */
  readonly #base = plain(new BoxGeometry(1, 0.04, 1).translate(0, 0.02, 0), '#b08d5f');
  readonly #builtIn = new Map<string, BufferGeometry>();

  /** @param models by their path in lower case, without the extension */
  constructor(private readonly models = new Map<string, BufferGeometry>()) {}

  static isWanted(path: string): boolean {
    return /^(props|objects)\/.*\.(obj|mtl|glb)$/i.test(path);
  }

  /** Reads the models among the files. One that cannot be read is reported and left out. */
  static async read(paths: readonly string[], readExact: ReadFile): Promise<Models> {
    const exact = new Map(paths.map((path) => [path.toLowerCase(), path]));
    const read: ReadFile = (path) => readExact(exact.get(path.toLowerCase()) ?? path);
    const names = [...exact.keys()].flatMap((path) => /^(.*)\.(?:obj|glb)$/.exec(path)?.[1] ?? []);

    const models = new Map<string, BufferGeometry>();
    for (const name of new Set(names)) {
      try {
        const model = await readModel(name, read);
        if (model) models.set(name, model);
      } catch (error) {
        console.warn(`The model ${name} cannot be read: ${String(error)}`);
      }
    }
    fitObjects(models);
    return new Models(models);
  }

  prop(kind: string): PropLook {
    const geometry = this.models.get(`props/${kind.toLowerCase()}`);
    if (geometry) return { geometry, scale: ({ scale }, into) => into.setScalar(scale) };
    return {
      geometry: this.#pillar,
      scale(prop, into) {
        const { radius, height } = prop.radius > 0 ? prop : PEBBLE;
        return into.set(radius, height, radius);
      },
    };
  }

  /** Its shape in a box whose sides are 1 long. */
  object({ kind, open }: MapObject): BufferGeometry {
    const name = `objects/${kind.toLowerCase()}`;
    const opened = open ? this.models.get(`${name}.open`) : undefined;
    const model = opened ?? this.models.get(name) ?? this.#builtInObject(kind.toLowerCase(), open);
    return model ?? (open ? this.#base : this.#box);
  }

  close(): void {
    const models = [...this.models.values(), ...this.#builtIn.values()];
    for (const shape of [this.#pillar, this.#box, this.#base, ...models]) shape.dispose();
  }

  #builtInObject(kind: string, open: boolean): BufferGeometry | undefined {
    const name = open ? `${kind}.open` : kind;
    const model = this.#builtIn.get(name) ?? builtInObject(kind, open);
    if (model) this.#builtIn.set(name, model);
    return model;
  }
}

function plain(shape: BufferGeometry, colour: string): BufferGeometry {
  return painted(new Mesh(shape), () => ({ colour: new Color(colour), glows: false }));
}

/** Shrinks each object to the unit box. An open model is moved and scaled as its closed one is. */
function fitObjects(models: ReadonlyMap<string, BufferGeometry>): void {
  const objects = [...models].filter(([name]) => name.startsWith('objects/'));
  const boxes = new Map(
    objects.map(([name, model]) => [name, new Box3().setFromObject(new Mesh(model))]),
  );
  for (const [name, model] of objects) {
    const box = boxes.get(name.replace(/\.open$/, '')) ?? boxes.get(name) ?? new Box3();
    const { x, z } = box.getCenter(new Vector3());
    const size = box.getSize(new Vector3()).clampScalar(0.001, Infinity);
    model.translate(-x, -box.min.y, -z).scale(1 / size.x, 1 / size.y, 1 / size.z);
  }
}
