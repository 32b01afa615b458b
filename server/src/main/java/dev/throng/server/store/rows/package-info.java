/**
 * The SQL and the stored forms of characters, seats, goods and letters. It runs on its caller's
 * thread.
 */
package dev.throng.server.store.rows;
