// u32 size of the ChunkData | that message as one LZ4 block
import { fromBinary } from '@bufbuild/protobuf';
import { ChunkDataSchema } from '#messages';
import type { ChunkData, ChunkData_PropData, ChunkData_Terrain, MeshData } from '#messages';
import { ByteReader, MalformedError } from './bytes.js';
import { decompress } from './lz4.js';

export const MAX_CHUNK_BYTES = 8 * 2 ** 20;

/** Heights where lines along X and Z meet, row by row from the lowest Z. */
export interface Grid {
  readonly xs: Int32Array;
  readonly zs: Int32Array;
  readonly heights: Int32Array;
  readonly biomes: Uint8Array;
  readonly crossDiagonal: boolean;
}

export interface Mesh {
  /** X, Y and Z of each. */
  readonly vertices: Int32Array;
  readonly indices: readonly number[];
  readonly colours: readonly number[];
}

/** A `ChunkData` whose differences have been summed, in millimetres. */
export interface Contents {
  readonly x: number;
  readonly z: number;
  readonly grid: Grid | undefined;
  readonly water: number | undefined;
  readonly mesh: Mesh;
  readonly props: readonly ChunkData_PropData[];
}

export function unpackChunk(packed: Uint8Array): Contents {
  const reader = new ByteReader(packed);
  const size = reader.u32();
  if (size > MAX_CHUNK_BYTES) throw new MalformedError(`a chunk claims a size of ${size} bytes`);
  const message = decompress(reader.take(reader.remaining), size);
  let data: ChunkData;
  try {
    data = fromBinary(ChunkDataSchema, message);
  } catch (cause) {
    throw new MalformedError('ChunkData is not valid protobuf', { cause });
  }
  return readChunk(data);
}

export function readChunk({ x, z, terrain, water, mesh, props }: ChunkData): Contents {
  return { x, z, grid: terrain && readGrid(terrain), water, mesh: readMesh(mesh), props };
}

export function readMesh(mesh: MeshData | undefined): Mesh {
  const { vertices = [], indices = [], colours = [] } = mesh ?? {};
  const whole = vertices.length % 3 === 0 && indices.length % 3 === 0;
  if (!whole || indices.some((index) => 3 * index >= vertices.length)) {
    throw new MalformedError('a mesh lacks a vertex or a corner');
  }
  return { vertices: summed(vertices, 3), indices, colours };
}

function readGrid({ xs, zs, heights, biomes, crossDiagonal }: ChunkData_Terrain): Grid {
  const rising = (lines: number[]) => lines.length > 1 && lines.slice(1).every((gap) => gap > 0);
  if (!rising(xs) || !rising(zs)) throw new MalformedError("a grid's lines do not rise");
  if (heights.length !== xs.length * zs.length || biomes.length !== heights.length) {
    throw new MalformedError('a grid lacks a height or a biome for each point');
  }
  return { xs: summed(xs), zs: summed(zs), heights: summed(heights), biomes, crossDiagonal };
}

function summed(differences: readonly number[], stride = 1): Int32Array {
  const sums = Int32Array.from(differences);
  for (let at = stride; at < sums.length; at++)
    sums[at] = (sums[at] ?? 0) + (sums[at - stride] ?? 0);
  return sums;
}
