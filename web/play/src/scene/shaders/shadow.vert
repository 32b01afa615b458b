attribute vec4 place;
attribute vec4 motion;
varying vec2 offset;
varying float strength;

void main() {
  // An oval that lies away from the sun, and slides off as the figure rises.
  vec3 point = vec3(position.x * 0.42, 0, position.z * 0.95 + 0.6 + place.y) * motion.w;
  vec3 world = vec3(place.x, 0.02, place.z) + turned(point, atan(-SUN.x, -SUN.z));
  offset = position.xz;
  strength = 0.38 * (1.0 - haze(world)) / (1.0 + place.y);
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1);
}
