/**
 * Finds paths. Recast turns a map's chunks into tiles of walkable polygons as searches come to need
 * them, and each search joins its own tiles into a small Detour mesh. A {@code Navigator} and its
 * searches belong to one thread, and never to a tick's: they build tiles and touch the disk.
 */
package dev.throng.content.navigation;
