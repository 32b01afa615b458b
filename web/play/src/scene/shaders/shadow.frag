varying vec2 offset;
varying float strength;

void main() {
  gl_FragColor = vec4(0.07, 0.14, 0.2, strength * (1.0 - smoothstep(0.5, 1.0, length(offset))));
}
