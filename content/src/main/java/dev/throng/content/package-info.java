/** Reads a game folder into the engine's checked content, on the caller's thread. */
package dev.throng.content;
