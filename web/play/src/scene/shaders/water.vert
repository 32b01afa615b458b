varying vec3 world;

void main() {
  world = position;
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1);
}
