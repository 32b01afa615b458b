/**
 * Doors, chests and nodes; dialogue; and quests. What is stored of a character:
 *
 * <pre>
 * {version: 1,
 *  active:    {QUEST: {stage: ID, count: 2, done: [ID, ...]}},
 *  completed: {QUEST: how often},
 *  chests:    {MAP: {OBJECT: when it was opened, in milliseconds since 1970}},
 *  draws:     {TABLE: {GOODS: how many were drawn and did not fit}}}
 * </pre>
 */
@NullMarked
package dev.throng.engine.story;

import org.jspecify.annotations.NullMarked;
