/**
 * Sends players to other zones: through portals, by script, and at their own wish. It decides who
 * may go and holds them meanwhile; finding the zone is the server's job. It runs in the tick.
 */
@NullMarked
package dev.throng.engine.travel;

import org.jspecify.annotations.NullMarked;
