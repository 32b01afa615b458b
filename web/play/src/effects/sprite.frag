varying vec2 offset;
varying vec4 colour;
varying float shape;

void main() {
  float radius = length(offset);
  float star = sqrt(abs(offset.x)) + sqrt(abs(offset.y));
  float glow = 1.0 - smoothstep(0.35, 1.0, radius);
  float bubble = (0.15 + 0.85 * pow(radius, 5.0)) * (1.0 - smoothstep(0.95, 1.0, radius));
  float cover = shape < 0.5 ? glow : shape < 1.5 ? bubble : 1.0 - smoothstep(0.95, 1.1, star);
  float core = abs(shape - 1.0) < 0.5 ? 0.0 : 0.65 * (1.0 - smoothstep(0.0, 0.45, radius));
  gl_FragColor = vec4(mix(colour.rgb, vec3(1, 1, 0.92), core), colour.a * cover);
}
