/**
 * What all of the store's SQL shares: round trips, text and JSON in columns, and kinds of failure.
 */
package dev.throng.server.store.sql;
