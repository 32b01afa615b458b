/** How far the 16-bit serial `to` is after `from`; negative if it is before. */
export function distance(from: number, to: number): number {
  return ((to - from) << 16) >> 16;
}

export function advance(serial: number, by = 1): number {
  return (serial + by) & 0xffff;
}
