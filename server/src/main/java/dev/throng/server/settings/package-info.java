/**
 * What an operator can set, and how it is read. Settings are immutable, so any thread reads them.
 */
package dev.throng.server.settings;
