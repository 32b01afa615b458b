/**
 * Translates between JSON messages and binary frames at the edge of the server, so that nothing
 * behind it knows which a client speaks. It keeps no state, and any thread may use it.
 */
package dev.throng.protocol.json;
