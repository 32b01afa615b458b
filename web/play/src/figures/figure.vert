attribute vec4 joint;   // y, z, and its turn with the stride and in the air
attribute vec4 gesture; // its turn in a strike, a ride and a cast, and its sway
attribute vec4 paint;   // a fixed colour, and an index into `paints`
attribute vec4 place;   // x, y, z, facing
attribute vec4 motion;  // phase, swing, air, size
attribute vec4 ground;  // its height, its slope along X and Z, and how far the figure swims
attribute vec4 look;    // cloth, skin, hair and tint, each 0xRRGGBB
attribute vec4 act;     // how far it strikes, rides, casts and has fallen
attribute float tinted;
uniform float upright;
varying vec3 colour;

vec3 pitched(vec3 point, float angle) {
  float s = sin(angle), c = cos(angle);
  return vec3(point.x, c * point.y - s * point.z, s * point.y + c * point.z);
}

// A person falls on their back, and a beast on its side.
vec3 toppled(vec3 point) {
  return upright > 0.5 ? pitched(point, -1.5 * act.w) : pitched(point.zyx, 1.5 * act.w).zyx;
}

void main() {
  float stride = sin(motion.x) * motion.y;
  float bend = stride * joint.z - (motion.z + 0.8 * ground.w) * joint.w - dot(act.xyz, gesture.xyz);
  float lean = upright * (0.2 * motion.y * motion.y + 0.95 * ground.w + 0.12 * act.x);
  vec3 pivot = vec3(0, joint.xy);

  vec3 point = pitched(position - pivot, bend) + pivot;
  point.x *= 1.0 + 2.2 * act.y * step(0.8, gesture.y); // A rider's legs part.
  point = toppled(pitched(turned(point, stride * gesture.w), lean));
  point.z += mix(0.55, 0.15, upright) * act.x + upright * (0.8 * act.w - ground.w);
  point.y += 0.07 * motion.y * abs(cos(motion.x)) + 0.008 * position.y * sin(motion.x) + 0.2 * act.w;
  vec3 world = place.xyz + turned(point, place.w) * motion.w;
  vec3 outward = turned(toppled(pitched(normal, bend + lean)), place.w);

  vec3 paints[5] = vec3[](unpacked(look.x), unpacked(look.y), unpacked(look.z), paint.rgb, paint.rgb);
  vec3 lit = paint.w > 3.5 ? vec3(1.1) : light(outward, world, sunshine(place.xyz + vec3(0, 1.2, 0)));
  colour = fogged(mix(paints[int(paint.w)], unpacked(look.w), tinted) * lit, world);
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1);
}
