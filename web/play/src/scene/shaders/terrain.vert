attribute vec3 paint;
attribute float depth;
varying vec3 world;
varying vec3 outward;
varying vec4 surface; // colour, and depth under water

void main() {
  world = position;
  outward = normal;
  // Broad patches, warmer and cooler, so that no biome is one flat colour.
  float patches = 0.6 * noise(world.xz * 0.045) + 0.4 * noise(world.xz * 0.21);
  float vivid = min(5.0 * (paint.g - max(paint.r, paint.b)), 1.0);
  vec3 tint = mix(vec3(0.74, 0.88, 0.95), vec3(1.42, 1.2, 1.02), patches);
  surface = vec4(paint * mix(vec3(1), tint, max(vivid, 0.15)), depth);
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1);
}
