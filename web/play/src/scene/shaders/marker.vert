varying vec3 colour;

void main() {
  vec3 point = turned(position, 2.0 * seconds);
  point.y += step(0.2, position.y) * 0.1 * sin(5.0 * seconds);
  colour = vec3(1.0, 0.78, 0.3) * (0.9 + 0.12 * normal.y + 0.1 * normal.x);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1);
}
