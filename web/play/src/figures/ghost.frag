varying vec3 colour;

void main() {
  gl_FragColor = vec4(mix(colour, vec3(0.2, 0.22, 0.45), 0.45), 0.45);
}
