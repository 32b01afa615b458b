attribute vec3 spot;
attribute vec3 paint;
uniform float range;
varying vec3 colour;

void main() {
  float dice = hash(spot.xz * 7.0);
  float size = (1.0 - smoothstep(0.7, 1.0, distance(spot.xz, focus) / range)) * (0.7 + 0.7 * dice);
  vec3 world = spot + turned(position, 90.0 * dice) * size;
  vec3 tip = dice > 0.95 ? vec3(1.0, 0.97, 0.85) : paint * vec3(1.22, 1.17, 1.05);
  vec3 blade = mix(paint * 0.84, tip, position.y / 0.3);
  colour = fogged(blade * light(vec3(0, 1, 0), spot, sunshine(spot)), world);
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1);
}
