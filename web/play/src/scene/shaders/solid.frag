varying vec3 fromCamera;
varying vec4 surface;
varying float shining;

void main() {
  vec3 facing = normalize(cross(dFdx(fromCamera), dFdy(fromCamera)));
  vec3 world = cameraPosition + fromCamera;
#ifdef USE_INSTANCING
  // The camera passes through props, so they dissolve as it comes near.
  float dither = fract(dot(floor(gl_FragCoord.xy), vec2(0.7549, 0.5698)));
  if (length(fromCamera) < 2.0 + 1.5 * dither) discard;
#endif
  vec3 lit = light(facing, sunshine(world + 0.22 * facing + 0.1 * sun));
  // Walls that the sun misses would otherwise all be one shade.
  lit *= 1.0 + 0.07 * facing.x + 0.04 * facing.z;
  float pulse = 1.05 + 0.1 * sin(2.0 * seconds + 2.0 * world.y);
  vec3 colour = surface.rgb * mix(lit, vec3(pulse), shining);
  gl_FragColor = vec4(fogged(sunk(colour, surface.a, 0.3), world), 1);
}
