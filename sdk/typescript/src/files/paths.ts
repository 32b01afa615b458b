const MAX_PATH_BYTES = 1024;
const MAX_NAME_BYTES = 255;

const UNPORTABLE = [
  /^$|^\.|[. ]$/,
  /[<>:"\\|?*\p{Cc}\p{Cs}\uFFFD]/u,
  /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?$/is,
  /^[^. ]{1,6}~[0-9](\.[^.]{1,3})?$/u, // Perhaps Windows's short name for another file.
];

const bytesOf = (text: string) => new TextEncoder().encode(text).length;

/** Whether a path names the same file, inside the player's folder, on every system. */
export function isPortable(path: string): boolean {
  const isFit = (name: string) =>
    bytesOf(name) <= MAX_NAME_BYTES && !UNPORTABLE.some((form) => form.test(name));
  return bytesOf(path) <= MAX_PATH_BYTES && path.split('/').every(isFit);
}

/** Equal for two paths that some disk takes for one. */
export function fold(path: string): string {
  return path.toLowerCase().toUpperCase().normalize('NFD');
}
