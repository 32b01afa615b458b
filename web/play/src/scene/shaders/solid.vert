attribute vec3 paint;
attribute float glow;
attribute float depth;
varying vec3 fromCamera;
varying vec4 surface; // colour, and depth under water
varying float shining;
varying float veil; // It dissolves when it is nearer than this.

void main() {
  vec4 point = vec4(position, 1);
  surface = vec4(paint, depth);
#ifdef USE_INSTANCING
  point = instanceMatrix * point;
  // No two props are quite the same colour.
  float dice = hash(instanceMatrix[3].xz);
  surface.rgb *= mix(vec3(0.9, 0.94, 0.98), vec3(1.1, 1.06, 1.0), dice);
  // The camera passes through props, so whatever is tall makes way for a view of the player.
  veil = step(1.0, position.y) * clamp(0.62 * distance(cameraPosition.xz, focus), 2.0, 7.0);
#endif
  point = modelMatrix * point;
  fromCamera = point.xyz - cameraPosition;
  shining = glow;
  gl_Position = projectionMatrix * viewMatrix * point;
}
