/**
 * What must last, in PostgreSQL. Accounts, rosters and the directory are read and written on the
 * caller's thread, and mail is read on threads of its own. Characters in play and their goods go
 * through one lane and zones through another, each with a thread and a connection of its own.
 */
package dev.throng.server.store;
