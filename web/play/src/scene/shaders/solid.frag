varying vec3 fromCamera;
varying vec4 surface;
varying float shining;
varying float veil;

void main() {
  vec3 facing = normalize(cross(dFdx(fromCamera), dFdy(fromCamera)));
  vec3 world = cameraPosition + fromCamera;
#ifdef PROP
  float dither = fract(dot(floor(gl_FragCoord.xy), vec2(0.7549, 0.5698)));
  if (length(fromCamera) < veil + dither) discard;
  vec3 lit = light(facing, sunshine(world + 0.2 * facing + 0.1 * sun));
#else
  vec3 lit = light(facing, softSunshine(world + 0.22 * facing + 0.05 * sun));
  // Faint mottling, so that a large face is not one flat colour.
  vec2 onFace = abs(facing.y) > 0.7 ? world.xz : vec2(world.x + world.z, 2.0 * world.y);
  lit *= 0.955 + 0.09 * noise(0.9 * onFace);
#endif
  // Walls that the sun misses would otherwise all be one shade.
  lit *= 0.95 + 0.1 * facing.x + 0.05 * facing.z - 0.12 * dot(facing, normalize(fromCamera));
  float pulse = 1.05 + 0.1 * sin(2.0 * seconds + 2.0 * world.y);
  vec3 colour = surface.rgb * mix(lit, vec3(pulse), shining);
  gl_FragColor = vec4(fogged(sunk(colour, surface.a, 0.3), world), 1);
}
