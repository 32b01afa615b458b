uniform vec4 form; // radius, half of a cone's angle, half of a line's width, reach of the patch
uniform vec3 ink;  // 0xRRGGBB, and the opacity of the edge and of the inside
varying vec2 offset;

void main() {
  vec2 point = vec2(abs(offset.x), offset.y) * form.w;
  float beside = length(point) * sin(clamp(atan(point.x, point.y) - form.y, -1.57, 1.57));
  float outside = form.z > 0.0
    ? max(point.x - form.z, abs(point.y - 0.5 * form.x) - 0.5 * form.x)
    : max(length(point) - form.x, form.y < 3.14 ? beside : -form.x);
  float blur = fwidth(outside);
  float edge = smoothstep(-0.1 - blur, -0.1, outside);
  float inside = ink.z * (0.55 + 0.45 * exp(1.2 * outside));
  gl_FragColor = vec4(unpacked(ink.x), mix(inside, ink.y, edge) * (1.0 - smoothstep(0.0, blur, outside)));
}
