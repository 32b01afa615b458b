/** Parties: who is in which, and how their members are doing. It runs on the network thread. */
@NullMarked
package dev.throng.server.social.party;

import org.jspecify.annotations.NullMarked;
