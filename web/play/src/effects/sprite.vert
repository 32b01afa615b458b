attribute vec4 spot; // x, y, z, radius
attribute vec3 ink;  // 0xRRGGBB, opacity, shape
varying vec2 offset;
varying vec4 colour;
varying float shape;

void main() {
  offset = position.xy;
  colour = vec4(unpacked(ink.x), ink.y);
  shape = ink.z;
  vec4 middle = viewMatrix * vec4(spot.xyz, 1);
  // Nearer the camera, so that the figure that it belongs to does not cut it.
  middle.xyz -= 0.5 * spot.w * normalize(middle.xyz);
  gl_Position = projectionMatrix * (middle + vec4(offset * spot.w, 0, 0));
}
