/** Questions about space, asked of the chunks that a thread holds. All of it is deterministic. */
package dev.throng.engine.physics;
