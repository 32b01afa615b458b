/**
 * The tables of parties and the group finder. Calls block. Locks are taken in this order:
 *
 * <ol>
 *   <li>a realm's queue, to change any ticket;
 *   <li>characters, by id, to put one in a party or to change the invitations that it has given;
 *   <li>parties, by id, to change one or its members.
 * </ol>
 */
@NullMarked
package dev.throng.server.store.social.party;

import org.jspecify.annotations.NullMarked;
