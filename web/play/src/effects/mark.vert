varying vec2 offset;

void main() {
  offset = 2.0 * uv - 1.0;
  // Nearer the camera by a little, so that uneven ground does not cut it.
  vec3 world = position + 0.25 * normalize(cameraPosition - position);
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1);
}
