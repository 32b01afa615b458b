// Comes before every shader. Colours are sRGB throughout.

const vec3 HAZE = vec3(0.75, 0.85, 0.83);
const vec3 DEEP_WATER = vec3(0.1, 0.39, 0.53);
const vec3 GLOOM = vec3(0.02, 0.025, 0.05);
const int MAX_LAMPS = 8;

// See air.ts.
uniform vec3 sun;
uniform vec2 focus;
uniform float reach;
uniform float hazeMetres;
uniform bool dungeon;
uniform vec4 lampSpots[MAX_LAMPS];
uniform vec3 lampColours[MAX_LAMPS];
uniform float seconds;
uniform samplerCube skyMap;
uniform sampler2DShadow shadowMap;
uniform mat4 toShadowMap;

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
  float far = length(world.xz - cameraPosition.xz) / hazeMetres;
  return 1.0 - exp(-far * sqrt(far));
}

// How much of a point is lost to view, as it nears the edge of what has been loaded.
float faded(vec3 world) {
  return smoothstep(0.72, 1.0, distance(world.xz, focus) / reach);
}

// What fades turns into the sky behind it, so that no hill appears all at once.
vec3 fogged(vec3 colour, vec3 world) {
  if (dungeon) return mix(colour, GLOOM, max(haze(world), faded(world)));
  vec3 hazy = mix(colour, HAZE, haze(world));
  float lost = faded(world);
  if (lost == 0.0) return hazy;
  return mix(hazy, textureLod(skyMap, world - cameraPosition, 0.0).rgb, lost);
}

// From 0 in the shadow of a level, a prop or an object, to 1 in the sun.
float sunshine(vec3 world) {
  vec3 spot = (toShadowMap * vec4(world, 1)).xyz;
  float outside = smoothstep(0.8, 1.0, max(abs(spot.x), abs(spot.y)));
  if (outside == 1.0) return 1.0;
  return max(textureLod(shadowMap, 0.5 + 0.5 * spot, 0.0), outside);
}

// The same, with edges that do not show the shadow map's pixels.
float softSunshine(vec3 world) {
  vec3 spot = (toShadowMap * vec4(world, 1)).xyz;
  float outside = smoothstep(0.8, 1.0, max(abs(spot.x), abs(spot.y)));
  vec3 middle = 0.5 + 0.5 * spot;
  vec3 off = vec3(0.6, -0.6, 0) / float(textureSize(shadowMap, 0).x);
  float sum = textureLod(shadowMap, middle + off.xxz, 0.0) + textureLod(shadowMap, middle + off.xyz, 0.0)
    + textureLod(shadowMap, middle + off.yxz, 0.0) + textureLod(shadowMap, middle + off.yyz, 0.0);
  return max(0.25 * sum, outside);
}

vec3 lamplight(vec3 outward, vec3 world) {
  vec3 sum = mix(vec3(0.2, 0.21, 0.3), vec3(0.27, 0.3, 0.42), 0.5 + 0.5 * outward.y);
  for (int lamp = 0; lamp < MAX_LAMPS; lamp++) {
    vec3 toward = lampSpots[lamp].xyz - world;
    float metres = length(toward) + 0.01;
    float left = max(1.0 - metres / lampSpots[lamp].w, 0.0);
    sum += lampColours[lamp] * left * left * (0.4 + 0.8 * max(dot(outward, toward) / metres, -0.3));
  }
  // All three alike, or a bright light would lose its colour.
  return sum / max(0.3 + 0.5 * max(sum.r, sum.b), 1.0);
}

vec3 light(vec3 outward, vec3 world, float shine) {
  if (dungeon) return lamplight(outward, world);
  vec3 sky = mix(vec3(0.62, 0.62, 0.58), vec3(0.71, 0.76, 0.86), 0.5 + 0.5 * outward.y);
  return sky + vec3(0.53, 0.44, 0.28) * max(dot(outward, sun), 0.0) * shine;
}

// What lies under water loses its colour with depth, and has a line of foam at the surface.
vec3 sunk(vec3 colour, float depth, float grain) {
  if (depth < -0.2) return colour;
  float wet = smoothstep(-0.2, 0.0, depth);
  vec3 tinted = mix(colour * vec3(0.62, 0.9, 0.92), DEEP_WATER, 1.0 - exp(-0.55 * depth));
  float lap = 0.05 + 0.07 * grain + 0.025 * sin(1.3 * seconds + 9.0 * grain);
  vec3 below = mix(vec3(1.1), tinted, 0.3 + 0.7 * smoothstep(0.5 * lap, lap, depth));
  return mix(colour * (1.0 - 0.12 * wet), below, smoothstep(-0.01, 0.01, depth));
}

vec3 turned(vec3 point, float facing) {
  float s = sin(facing), c = cos(facing);
  return vec3(c * point.x + s * point.z, point.y, c * point.z - s * point.x);
}

// A float holds 0xRRGGBB exactly.
vec3 unpacked(float colour) {
  return vec3((ivec3(colour) >> ivec3(16, 8, 0)) & 255) / 255.0;
}
