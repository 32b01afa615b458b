varying vec3 world;
varying vec3 outward;
varying vec4 surface;

const vec3 CLIFF = vec3(0.55, 0.52, 0.48);

void main() {
  float blur = min(length(fwidth(world.xz)) * 1.5, 1.0);
  float grain = mix(noise(world.xz * 1.7), 0.5, blur);
  vec3 facing = normalize(outward);

  vec3 colour = mix(CLIFF, surface.rgb, smoothstep(0.66, 0.76, facing.y + 0.08 * (grain - 0.5)));
  colour *= (0.96 + 0.08 * grain) * light(facing, world, softSunshine(world));
  gl_FragColor = vec4(fogged(sunk(colour, surface.a, grain), world), 1);
}
