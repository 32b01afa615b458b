import type { Area, Chunk, GameMap, MapObject, Point } from '@throng/client';
import { Group, Mesh, type InstancedMesh } from 'three';
import { metresToBox } from '../geometry.js';
import type { Models } from '../models/models.js';
import { groundMeshes, propMeshes } from './chunk-meshes.js';
import { MATERIALS } from './materials.js';
import { LAYER } from './meshes.js';
import { Tufts } from './tufts.js';

/** Chunks are turned into meshes for this long in each frame, and the rest wait. */
const BUILD_MS = 6;
/** Props are not drawn from farther than this many times their radius, where they are specks. */
const PROP_RANGE = 90;
/** How far a chunk's triangles and props commonly reach beyond its square. */
const OVERHANG_METRES = 4;
const CAMERA_ROOM_METRES = 1.5;

/** The meshes of a map's chunks and objects, which it keeps in step with the map. */
export class Landscape {
  readonly root = new Group();
  readonly #chunks = new Map<Chunk, { ground: Mesh[]; props: InstancedMesh[] }>();
  readonly #objects = new Map<MapObject, Mesh>();
  readonly #tufts: Tufts;
  #models: Models | undefined;
  #dressed = false;

  constructor(readonly map: GameMap) {
    this.#tufts = new Tufts(map);
    this.root.add(this.#tufts.mesh);
  }

  get objects(): Iterable<Mesh> {
    return this.#objects.values();
  }

  /** Props and objects are drawn only from now on, so that none is seen to change its shape. */
  dress(models: Models): void {
    this.#models = models;
    for (const [chunk, meshes] of this.#chunks) meshes.props = this.#add(propMeshes(chunk, models));
    this.#dressed = true;
  }

  /** Returns whether anything changed. */
  update(focus: Point, frameMs: number): boolean {
    const chunks = this.#updateChunks(Math.max(BUILD_MS, frameMs / 2));
    const changed = this.#updateObjects() || chunks || this.#dressed;
    this.#dressed = false;
    this.#tufts.follow(focus, changed);
    return changed;
  }

  /** Hides what is lost in the fog or too small to see. */
  cull(focus: Point, reachMetres: number): void {
    for (const [{ area }, { ground, props }] of this.#chunks) {
      const metres = distance(area, focus) - OVERHANG_METRES;
      for (const mesh of ground) mesh.visible = metres < reachMetres;
      for (const mesh of props) {
        const range = PROP_RANGE * (mesh.geometry.boundingSphere?.radius ?? Infinity);
        mesh.visible = metres < Math.min(range, reachMetres);
      }
    }
  }

  /** The camera passes through open objects, and so must not be blinded by the portal behind a player. */
  makeWayFor(camera: Point): void {
    for (const [object, mesh] of this.#objects) {
      mesh.visible = !(object.open && metresToBox(camera, object) < CAMERA_ROOM_METRES);
    }
  }

  close(): void {
    for (const chunk of this.#chunks.keys()) this.#remove(chunk);
    this.#tufts.mesh.geometry.dispose();
    this.#models?.close();
    this.root.removeFromParent();
  }

  #updateChunks(budgetMs: number): boolean {
    const gone = [...this.#chunks.keys()].filter((chunk) => !this.map.chunks.has(chunk));
    for (const chunk of gone) this.#remove(chunk);

    const fresh = [...this.map.chunks].filter((chunk) => !this.#chunks.has(chunk));
    const endMs = performance.now() + budgetMs;
    for (const chunk of fresh) {
      const props = this.#models ? propMeshes(chunk, this.#models) : [];
      this.#chunks.set(chunk, { ground: this.#add(groundMeshes(chunk)), props: this.#add(props) });
      if (performance.now() > endMs) break;
    }
    return gone.length + fresh.length > 0;
  }

  #updateObjects(): boolean {
    if (!this.#models) return false;
    let changed = false;
    for (const [object, mesh] of this.#objects) {
      if (this.map.objects.get(object.name) === object) continue;
      mesh.removeFromParent();
      this.#objects.delete(object);
      changed = true;
    }
    for (const object of this.map.objects.values()) {
      if (this.#objects.has(object)) continue;
      const mesh = new Mesh(this.#models.object(object), MATERIALS.solid);
      mesh.position.copy(object);
      mesh.rotation.y = object.facing;
      mesh.scale.set(object.width, object.height, object.depth);
      mesh.layers.enable(LAYER.castsShadow);
      mesh.layers.enable(LAYER.onMinimap);
      this.#objects.set(object, mesh);
      this.#add([mesh]);
      changed = true;
    }
    return changed;
  }

  #add<Kind extends Mesh>(meshes: Kind[]): Kind[] {
    for (const mesh of meshes) {
      mesh.updateMatrix();
      mesh.matrixAutoUpdate = false;
      this.root.add(mesh);
    }
    return meshes;
  }

  #remove(chunk: Chunk): void {
    const { ground = [], props = [] } = this.#chunks.get(chunk) ?? {};
    for (const mesh of ground) mesh.removeFromParent().geometry.dispose();
    for (const mesh of props) mesh.removeFromParent().dispose();
    this.#chunks.delete(chunk);
  }
}

function distance({ minX, minZ, maxX, maxZ }: Area, { x, z }: Point): number {
  return Math.hypot(Math.max(minX - x, 0, x - maxX), Math.max(minZ - z, 0, z - maxZ));
}
