/**
 * A studio's level in world space and millimetres: its geometry and markers, its baked file, and
 * its share of each chunk. Levels never change once made, so any thread may read them.
 */
package dev.throng.content.level;
