// Models for the usual kinds of object, for a game that brings none. Each fills a box whose sides are 1 long.
import {
  BoxGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  Group,
  IcosahedronGeometry,
} from 'three';
import { Mesh, MeshBasicMaterial, OctahedronGeometry, type BufferGeometry } from 'three';
import { painted, type Paint } from './painted.js';

type Piece = readonly [shape: BufferGeometry, colour: string, glows?: boolean];

const [WOOD, DARK_WOOD, IRON, STONE] = ['#a5733f', '#6e4a2b', '#4b505a', '#8b8d92'];
const GOLD = '#ffcf4d';

const block = (width: number, height: number, depth: number, x = 0, y = 0, z = 0) =>
  new BoxGeometry(width, height, depth).translate(x, y + height / 2, z);

const frame = (colour: string): Piece[] => [
  [block(0.08, 1, 1.1, -0.47), colour],
  [block(0.08, 1, 1.1, 0.47), colour],
  [block(1.02, 0.07, 1.12, 0, 0.94), colour],
];

function door(open: boolean): Piece[] {
  if (open) return [...frame(DARK_WOOD), [block(0.1, 0.94, 2.5, -0.39, 0, 1.2), WOOD]];
  return [
    ...frame(DARK_WOOD),
    ...[-0.325, -0.11, 0.11, 0.325].map((x): Piece => [block(0.205, 0.94, 0.5, x), WOOD]),
    [block(0.88, 0.94, 0.3), DARK_WOOD],
    ...[0.2, 0.7].map((y): Piece => [block(0.88, 0.05, 0.6, 0, y), IRON]),
    [block(0.06, 0.05, 0.9, 0.32, 0.45), GOLD],
  ];
}

function gate(open: boolean): Piece[] {
  const foot = open ? 0.82 : 0;
  const bars = [-3, -2, -1, 0, 1, 2, 3].map((at) => block(0.03, 0.95 - foot, 0.3, 0.11 * at, foot));
  const rails = (open ? [0.87] : [0.2, 0.45, 0.7]).map((y) => block(0.9, 0.035, 0.36, 0, y));
  return [...frame(STONE), ...[...bars, ...rails].map((bar): Piece => [bar, IRON])];
}

function chest(open: boolean): Piece[] {
  const lid = (width: number, radius: number, x: number) => {
    const shape = new CylinderGeometry(radius, radius, width, 8).rotateZ(Math.PI / 2);
    shape.scale(1, open ? 0.3 : 0.8, 1).translate(x, 0, 0.5);
    return shape.rotateX(open ? -1.8 : 0).translate(0, 0.6, -0.5);
  };
  return [
    [block(0.98, 0.6, 0.98), WOOD],
    [lid(0.96, 0.49, 0), DARK_WOOD],
    ...[-0.3, 0.3].flatMap((x): Piece[] => [
      [block(0.1, 0.6, 1.03, x), IRON],
      [lid(0.1, 0.52, x), IRON],
    ]),
    open
      ? [block(0.85, 0.02, 0.85, 0, 0.6), '#2e2118']
      : [block(0.14, 0.22, 1.08, 0, 0.46), GOLD, true],
  ];
}

function herb(picked: boolean): Piece[] {
  const turns = [0, 1, 2, 3, 4, 5].map((index) => 1.05 * index);
  const leaves = turns.map((turn): Piece => {
    const leaf = new OctahedronGeometry().scale(0.12, 0.33, 0.04).translate(0, 0.3, 0).rotateX(0.9);
    return [leaf.rotateY(turn).scale(1, picked ? 0.4 : 1, 1), '#2f7d4a'];
  });
  const flowers = [0, 2.1, 4.2].flatMap((turn): Piece[] => {
    const lean = (shape: BufferGeometry) => shape.rotateX(0.22 + 0.03 * turn).rotateY(turn);
    return [
      [lean(new ConeGeometry(0.03, 0.85, 3).translate(0, 0.42, 0)), '#2f7d4a'],
      [lean(new IcosahedronGeometry(0.13).translate(0, 0.87, 0)), '#c9a0ff', true],
    ];
  });
  return picked ? leaves : [...leaves, ...flowers];
}

function ore(mined: boolean): Piece[] {
  const rock = new IcosahedronGeometry().scale(0.58, mined ? 0.3 : 0.6, 0.58).translate(0, 0.15, 0);
  const crystals = [0, 1.4, 2.6, 3.9, 5.2].map((turn, index): Piece => {
    const crystal = new OctahedronGeometry().scale(0.11, 0.3, 0.11).translate(0, 0.68, 0);
    return [crystal.rotateX(index && 0.7).rotateY(turn), '#f29a4b', index % 2 === 0];
  });
  return [[rock, '#75777f'], ...(mined ? [] : crystals)];
}

const KINDS = new Map(Object.entries({ door, gate, chest, herb, ore }));

export function builtInObject(kind: string, open: boolean): BufferGeometry | undefined {
  const pieces = KINDS.get(kind)?.(open);
  if (!pieces) return undefined;
  const meshes = pieces.map(([shape, colour, glows = false]) => {
    const userData: Paint = { colour: new Color(colour), glows };
    return new Mesh(shape, new MeshBasicMaterial({ userData }));
  });
  return painted(new Group().add(...meshes), ({ userData }) => userData as Paint);
}
