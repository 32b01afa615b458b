varying vec3 world;

void main() {
  // Small triangles near the camera keep the depth exact enough for the shadows.
  world = position * abs(position) * 900.0 + vec3(cameraPosition.x, 0, cameraPosition.z);
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1);
}
