/** What nodes share and can afford to lose. Calls come from any thread. */
package dev.throng.server.shared;
