/**
 * What being in a party means in a zone. The server keeps parties, and tells a world of each
 * player's.
 */
@NullMarked
package dev.throng.engine.party;

import org.jspecify.annotations.NullMarked;
