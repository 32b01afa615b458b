/**
 * What the features of social life share: the node's players as {@link
 * dev.throng.server.social.Guest}s, the census of who is where in the whole cluster, and the order
 * of their actions and reads. Network thread.
 */
@NullMarked
package dev.throng.server.social;

import org.jspecify.annotations.NullMarked;
