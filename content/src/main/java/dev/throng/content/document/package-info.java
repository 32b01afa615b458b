/**
 * Reads YAML and JSON strictly into records, and reports every fault with its place. Values stay
 * text until a record component says what type they have, so YAML never guesses one. Everything
 * runs on the caller's thread.
 */
package dev.throng.content.document;
