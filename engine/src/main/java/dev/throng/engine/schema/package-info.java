/**
 * What a record says about the file that it is read from: its ranges, checks and units. The content
 * module does the reading.
 */
@NullMarked
package dev.throng.engine.schema;

import org.jspecify.annotations.NullMarked;
