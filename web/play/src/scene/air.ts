import { Matrix4, Vector2, Vector3, type IUniform, type Texture } from 'three';

const texture = (): IUniform<Texture | null> => ({ value: null });

/** As in prelude.glsl. */
export const MAX_LAMPS = 8;

/** The uniforms that every shader shares: light, haze and time. prelude.glsl declares them. */
export const air = {
  /** Toward the sun. */
  sun: { value: new Vector3(0.62, 0.6, -0.505) },
  /** Everything fades away at `reach` metres from `focus`, where the loaded chunks end. */
  focus: { value: new Vector2() },
  reach: { value: 0 },
  /** How far one sees through the haze. */
  hazeMetres: { value: 0 },
  /** In a dungeon there is no sun or sky. Each lamp has a place, a reach in metres and a colour. */
  dungeon: { value: false },
  lampSpots: { value: new Float32Array(4 * MAX_LAMPS) },
  lampColours: { value: new Float32Array(3 * MAX_LAMPS) },
  seconds: { value: 0 },
  skyMap: texture(),
  shadowMap: texture(),
  toShadowMap: { value: new Matrix4() },
};

/** As far as a shader needs. */
export const BOUNDLESS = 1e9;

/** The air of a bare map, which has no edge to hide and casts no shadows. */
export function clearAir(): void {
  air.dungeon.value = false;
  air.reach.value = BOUNDLESS;
  air.hazeMetres.value = 230;
  clearShadows();
}

export function clearShadows(): void {
  air.toShadowMap.value.makeScale(0, 0, 0).setPosition(2, 2, 0);
}
