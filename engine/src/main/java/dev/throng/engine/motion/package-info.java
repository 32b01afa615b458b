/**
 * What moves a body: a client's steps or reports, as far as they can be believed, or an NPC's will.
 */
@NullMarked
package dev.throng.engine.motion;

import org.jspecify.annotations.NullMarked;
