attribute vec4 part;   // joint height, swing, lift, paint
attribute vec4 place;  // x, y, z, facing
attribute vec4 motion; // phase, swing, air, size
attribute vec4 look;   // three dice, and whether this is the player
attribute vec4 ground; // its height, its slope along X and Z, and how far the figure swims
varying vec3 colour;

const vec3 TUNICS[8] = vec3[](
  vec3(0.86, 0.31, 0.26), vec3(0.2, 0.47, 0.78), vec3(0.95, 0.92, 0.84), vec3(0.56, 0.36, 0.7),
  vec3(0.13, 0.6, 0.6), vec3(0.93, 0.52, 0.25), vec3(0.2, 0.28, 0.5), vec3(0.9, 0.5, 0.6));
const vec3 HAIRS[4] = vec3[](
  vec3(0.17, 0.14, 0.15), vec3(0.38, 0.24, 0.16), vec3(0.85, 0.68, 0.38), vec3(0.62, 0.28, 0.15));

vec3 pitched(vec3 point, float angle) {
  float s = sin(angle), c = cos(angle);
  return vec3(point.x, c * point.y - s * point.z, s * point.y + c * point.z);
}

void main() {
  float stride = sin(motion.x) * motion.y;
  float bend = stride * part.y - (motion.z + 0.8 * ground.w) * part.z;
  float lean = 0.2 * motion.y * motion.y + 0.95 * ground.w;
  vec3 joint = vec3(0, part.x, 0);

  vec3 point = pitched(pitched(position - joint, bend) + joint, lean);
  point.z -= ground.w; // A swimmer's head stays over its place.
  point.y += 0.07 * motion.y * abs(cos(motion.x)) + 0.008 * position.y * sin(motion.x);
  vec3 world = place.xyz + turned(point, place.w) * motion.w * (0.94 + 0.1 * look.z);
  vec3 outward = turned(pitched(normal, bend + lean), place.w);

  vec3 paints[5] = vec3[](
    mix(TUNICS[int(look.x * 8.0)], vec3(1.0, 0.78, 0.24), look.w),
    mix(vec3(1.0, 0.83, 0.69), vec3(0.5, 0.33, 0.23), look.y * look.y),
    HAIRS[int(look.z * 4.0)],
    vec3(0.2, 0.21, 0.28),
    vec3(0.45, 0.3, 0.2));
  float shine = sunshine(place.xyz + vec3(0, 1.2, 0));
  colour = fogged(paints[int(part.w)] * light(outward, shine), world);
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1);
}
