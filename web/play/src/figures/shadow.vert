attribute vec4 place;
attribute vec4 motion;
attribute vec4 ground;
uniform float upright;
varying vec2 offset;
varying float strength;
varying float ripple;

void main() {
  // An oval that lies away from the sun, and slides off as the figure rises. In water, rings.
  float height = max(place.y - ground.x, 0.0);
  float shine = dungeon ? 0.0 : sunshine(place.xyz + vec3(0, 1.2, 0));
  vec3 oval = vec3(position.x * 0.42, 0, position.z * 0.95 + 0.6 + min(height, 2.0));
  vec3 point = mix(position * 0.45, oval, shine);
  // A beast is low, so its shadow stays under it.
  point = mix(position * vec3(0.6, 0, 0.7) + vec3(0, 0, 0.15), point, upright);
  ripple = step(0.3, ground.x - place.y);
  point = turned(mix(point, position * 1.4, ripple) * motion.w, atan(-sun.x, -sun.z));
  vec3 world = vec3(place.x, ground.x + dot(point.xz, ground.yz) + 0.02, place.z) + point;

  offset = position.xz;
  strength = 0.38 * (1.0 - haze(world)) * (1.0 - faded(world)) / (1.0 + height);
  // Nearer the camera by a little, so that uneven ground does not cut it.
  world += 0.2 * (1.0 - ripple) * normalize(cameraPosition - world);
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1);
}
