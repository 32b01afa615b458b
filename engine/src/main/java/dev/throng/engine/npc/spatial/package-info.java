/** What NPCs ask of the map: how far, whether it can be walked straight, and who is near. */
@NullMarked
package dev.throng.engine.npc.spatial;

import org.jspecify.annotations.NullMarked;
