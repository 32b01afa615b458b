// Comes before every shader. Colours are sRGB throughout.

const vec3 SUN = vec3(0.62, 0.6, -0.505);
const vec3 HAZE = vec3(0.74, 0.83, 0.77);

float hash(vec2 point) {
  vec3 mixed = fract(point.xyx * vec3(0.1137, 0.1379, 0.0973));
  mixed += dot(mixed, mixed.yzx + 19.19);
  return fract((mixed.x + mixed.y) * mixed.z);
}

float noise(vec2 point) {
  vec2 cell = floor(point);
  vec2 share = smoothstep(0.0, 1.0, point - cell);
  return mix(
    mix(hash(cell), hash(cell + vec2(1, 0)), share.x),
    mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), share.x),
    share.y);
}

float haze(vec3 world) {
  return 1.0 - exp(-pow(length(world.xz - cameraPosition.xz) / 230.0, 1.5));
}

vec3 turned(vec3 point, float facing) {
  float s = sin(facing), c = cos(facing);
  return vec3(c * point.x + s * point.z, point.y, c * point.z - s * point.x);
}

vec3 grassColour(vec2 spot) {
  float patches = 0.65 * noise(spot * 0.06) + 0.35 * noise(spot * 0.4);
  return mix(vec3(0.33, 0.55, 0.29), vec3(0.62, 0.73, 0.35), patches);
}

// Metres from the edge of the round plaza, and of the four roads that leave it; negative inside.
float fromPlaza(vec2 spot) {
  return length(spot) - 9.0;
}

float fromRoad(vec2 spot) {
  vec2 away = abs(spot + 2.5 * sin(spot.yx * 0.07));
  return min(away.x, away.y) - 1.7;
}
