/**
 * Decides what is written of characters and their goods, and in what order, and learns what became
 * of it. It knows no SQL. Jobs come from any thread; one thread writes them, through {@link
 * Database}, and reports.
 */
package dev.throng.server.store.lane;
