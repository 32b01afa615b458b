varying vec3 world;

void main() {
  vec3 ray = normalize(world - cameraPosition);
  float calm = min(length(fwidth(world.xz)) * 0.9, 1.0);
  vec2 waves = vec2(
    noise(world.xz * vec2(0.9, 1.5) + seconds * 0.35),
    noise(world.zx * vec2(0.7, 1.3) - seconds * 0.3));
  vec3 facing = normalize(vec3((waves - 0.5) * 0.16 * (1.0 - calm), 1).xzy);
  vec3 mirrored = reflect(ray, facing);
  float shine = sunshine(world);

  float grazing = pow(1.0 - abs(dot(ray, facing)), 4.0);
  vec3 sky = mix(vec3(0.8, 0.89, 0.92), vec3(0.36, 0.62, 0.86), 1.0 - exp(-5.0 * abs(mirrored.y)));
  vec3 colour = mix(vec3(0.2, 0.55, 0.68), sky, min(1.3 * grazing, 0.85)) * (0.74 + 0.26 * shine);
  float glint = smoothstep(0.994, 0.998, dot(mirrored, sun)) * shine;
  float crest = smoothstep(0.035, 0.0, abs(waves.x - waves.y)) * waves.x * waves.y * (1.0 - calm);
  float white = min(glint + 0.4 * crest, 1.0);
  float cover = mix(0.36 + 0.55 * grazing, 1.0, white);
  gl_FragColor = vec4(fogged(mix(colour, vec3(1), white), world), cover);
}
