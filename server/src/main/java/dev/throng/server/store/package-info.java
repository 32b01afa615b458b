/**
 * What must last, in PostgreSQL. Accounts and rosters are read and written on the caller's thread;
 * characters in play go through one lane and zones through another, each with a thread and a
 * connection of its own.
 */
package dev.throng.server.store;
