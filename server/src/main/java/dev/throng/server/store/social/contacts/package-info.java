/**
 * The table of friends, requests and blocks. Calls block. A change shares one lock with all other
 * changes, and then locks its two characters by id. The deletion of a character, which reaches into
 * any number of lists, holds that one lock alone.
 */
@NullMarked
package dev.throng.server.store.social.contacts;

import org.jspecify.annotations.NullMarked;
