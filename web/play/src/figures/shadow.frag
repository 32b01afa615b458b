varying vec2 offset;
varying float strength;
varying float ripple;

void main() {
  float radius = length(offset);
  float rings = smoothstep(0.4, 1.0, sin(15.0 * radius - 4.0 * seconds));
  gl_FragColor = mix(vec4(0.07, 0.14, 0.2, 1), vec4(1, 1, 1, rings), ripple);
  gl_FragColor.a *= strength * (1.0 - smoothstep(0.5, 1.0, radius));
}
