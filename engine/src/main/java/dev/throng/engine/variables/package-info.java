/**
 * Values that a game defines for itself. What is stored of them:
 *
 * <pre>
 * character  {version: 1, variables: {NAME: value}, properties: {number|text|flag: {ID: value}}}
 * zone       {version: 1, variables: {NAME: value}, resets: {OBJECT: milliseconds since 1970}}
 * </pre>
 */
@NullMarked
package dev.throng.engine.variables;

import org.jspecify.annotations.NullMarked;
