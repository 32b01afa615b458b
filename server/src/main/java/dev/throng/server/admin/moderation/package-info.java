/**
 * The admin API's routes for roles, sanctions, reports and the staff log. Each request has a
 * virtual thread.
 */
@NullMarked
package dev.throng.server.admin.moderation;

import org.jspecify.annotations.NullMarked;
