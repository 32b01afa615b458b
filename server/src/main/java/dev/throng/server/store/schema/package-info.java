/** Brings a database's tables to this build's version, beside nodes of the build before. */
package dev.throng.server.store.schema;
