varying vec3 fromCamera;
varying vec4 surface;
varying float shining;
varying float veil;
uniform bool built; // Whether it is part of a level.

// Flagstones or courses of stone, each of its own shade, with darker joints.
float masonry(vec2 onFace) {
  vec2 stones = onFace * vec2(0.8, 1.0);
  stones.x += 0.5 * floor(stones.y) + 0.3 * hash(floor(stones.yy));
  vec2 inward = 0.5 - abs(fract(stones) - 0.5);
  float blur = length(fwidth(onFace));
  float joint = 1.0 - smoothstep(0.01, 0.035 + blur, min(inward.x, inward.y));
  return 1.0 + (0.24 * (hash(floor(stones)) - 0.5) - 0.35 * joint) / (1.0 + 8.0 * blur);
}

void main() {
  vec3 facing = normalize(cross(dFdx(fromCamera), dFdy(fromCamera)));
  vec3 world = cameraPosition + fromCamera;
#ifdef PROP
  float dither = fract(dot(floor(gl_FragCoord.xy), vec2(0.7549, 0.5698)));
  if (length(fromCamera) < veil + dither) discard;
  vec3 lit = light(facing, world, sunshine(world + 0.2 * facing + 0.1 * sun));
#else
  vec3 lit = light(facing, world, softSunshine(world + 0.22 * facing + 0.05 * sun));
  // Faint mottling, so that a large face is not one flat colour.
  vec2 onFace = abs(facing.y) > 0.7 ? world.xz : vec2(world.x + world.z, 2.0 * world.y);
  lit *= 0.955 + 0.09 * noise(0.9 * onFace);
  // What has a strong colour is cloth or wood.
  bool grey = length(surface.rgb - surface.gbr) < 0.2;
  if (dungeon && built && grey) lit *= masonry(onFace + 0.37);
#endif
  // Walls that the sun misses would otherwise all be one shade.
  lit *= 0.95 + 0.1 * facing.x + 0.05 * facing.z - 0.12 * dot(facing, normalize(fromCamera));
  float pulse = 1.05 + 0.1 * sin(2.0 * seconds + 2.0 * world.y);
  vec3 colour = surface.rgb * mix(lit, vec3(pulse), shining);
  vec3 seen = fogged(sunk(colour, surface.a, 0.3), world);
  gl_FragColor = vec4(dungeon ? mix(seen, colour, shining) : seen, 1); // A flame shines through the gloom.
}
