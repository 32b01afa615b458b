varying vec3 world;

vec3 paving(vec2 spot, float blur) {
  float ring = length(spot);
  float along = atan(spot.y, spot.x) / 6.2832 * (floor(ring) * 5.0 + 1.0);
  vec2 stone = vec2(ring, along);
  vec2 inset = 0.5 - abs(fract(stone) - 0.5);
  float joint = (1.0 - smoothstep(0.0, 0.03 + blur, min(inset.x, inset.y))) * 0.03 / (0.03 + blur);
  return vec3(0.8, 0.76, 0.68) * (0.93 + 0.09 * hash(floor(stone) * 7.0) - 0.22 * joint);
}

void main() {
  vec2 spot = world.xz;
  float blur = length(fwidth(spot));
  float grain = mix(noise(spot * 2.3), 0.5, min(blur * 2.0, 1.0));

  vec3 colour = grassColour(spot) * (0.97 + 0.06 * grain);
  vec3 earth = vec3(0.79, 0.69, 0.5) * (0.96 + 0.08 * grain);
  colour = mix(earth, colour, smoothstep(-0.15, 0.15 + blur, fromRoad(spot) + 0.5 * grain - 0.25));
  if (fromPlaza(spot) < 0.0) colour = paving(spot, blur);

  // The world ends in a shore.
  float beyond = fromMap(spot);
  colour = mix(colour, vec3(0.9, 0.84, 0.66), smoothstep(-2.5, -1.5, beyond + grain));
  vec3 water = mix(vec3(0.5, 0.78, 0.78), vec3(0.22, 0.52, 0.68), smoothstep(0.0, 12.0, beyond));
  colour = mix(colour, water, smoothstep(0.4, 0.5 + blur, beyond));

  gl_FragColor = vec4(mix(colour, HAZE, haze(world)), 1);
}
