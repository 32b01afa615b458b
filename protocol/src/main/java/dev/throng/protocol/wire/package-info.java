/**
 * Frames, sealed datagrams and the packed {@code Move}, as {@code docs/protocol.md} specifies them.
 * Objects with state belong to the one thread that serves their connection.
 */
package dev.throng.protocol.wire;
