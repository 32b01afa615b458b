varying vec3 colour;

const float TILE = 56.0;

void main() {
  // Each tuft has one spot in a tile that repeats for ever; draw the copy nearest the camera.
  float id = float(gl_InstanceID);
  vec2 home = TILE * vec2(hash(vec2(id, 17)), hash(vec2(53, id)));
  vec2 spot = home + TILE * round((cameraPosition.xz - home) / TILE);
  float dice = hash(vec2(id, 91));

  float room = min(min(fromPlaza(spot), fromRoad(spot)), -fromMap(spot));
  float range = distance(spot, cameraPosition.xz) / TILE;
  float size = step(0.4, room) * (1.0 - smoothstep(0.35, 0.5, range)) * (0.7 + 0.7 * dice);
  vec3 world = vec3(spot.x, 0, spot.y) + turned(position, id) * size;

  vec3 root = grassColour(spot);
  vec3 tip = dice > 0.93 ? vec3(1.0, 0.97, 0.85) : root * vec3(1.22, 1.17, 1.05);
  colour = mix(mix(root * 0.86, tip, position.y / 0.3), HAZE, haze(world));
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1);
}
