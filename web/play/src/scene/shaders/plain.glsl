// The pattern on a bare map.

uniform vec4 area; // least X and Z, then greatest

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

// Metres beyond the edge of the map; negative inside.
float fromMap(vec2 spot) {
  vec2 beyond = max(area.xy - spot, spot - area.zw);
  return max(beyond.x, beyond.y);
}
