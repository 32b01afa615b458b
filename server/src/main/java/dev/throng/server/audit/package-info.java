/**
 * Proves the economy from what is in the database, tells the history of goods, and archives old
 * rows of the ledger. It needs no game and no node, and blocks the caller's thread.
 */
package dev.throng.server.audit;
