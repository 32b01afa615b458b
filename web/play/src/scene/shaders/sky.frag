varying vec3 direction;

vec3 withHills(vec3 colour, vec3 ray, float scale, float height, vec3 tint) {
  vec2 bearing = normalize(ray.xz) * scale + 40.0;
  float ridge = height * (0.75 * noise(bearing) + 0.2 * noise(bearing * 3.1) + 0.1);
  vec3 hill = mix(HAZE, tint, smoothstep(-0.01, height * 0.7, ray.y));
  return mix(hill, colour, smoothstep(0.0, 0.0015, ray.y - ridge));
}

void main() {
  vec3 ray = normalize(direction);
  float up = max(ray.y, 0.0);
  vec3 colour = mix(vec3(0.99, 0.93, 0.82), vec3(0.36, 0.62, 0.86), 1.0 - exp(-6.5 * up));
  colour += vec3(0.5, 0.4, 0.2) * pow(max(dot(ray, sun), 0.0), 24.0);

  vec2 overhead = ray.xz / (up + 0.12) * 1.3 + 40.0;
  float cloud = 0.6 * noise(overhead) + 0.28 * noise(overhead * 2.7) + 0.12 * noise(overhead * 7.0);
  colour = mix(colour, vec3(1.0, 0.98, 0.95), 0.8 * smoothstep(0.55, 0.8, cloud));

  if (ray.y < 0.12) {
    colour = withHills(colour, ray, 5.0, 0.11, vec3(0.64, 0.73, 0.82));
    colour = withHills(colour, ray, 3.3, 0.05, vec3(0.58, 0.71, 0.69));
  }
  gl_FragColor = vec4(colour, 1);
}
