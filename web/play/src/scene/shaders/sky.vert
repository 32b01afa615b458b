varying vec3 direction;

void main() {
  direction = position;
  gl_Position = projectionMatrix * viewMatrix * vec4(cameraPosition + position * 1800.0, 1);
}
