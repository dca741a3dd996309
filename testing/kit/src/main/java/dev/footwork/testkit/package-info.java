/** Helpers that the tests of every module share. */
@NullMarked
package dev.footwork.testkit;

import org.jspecify.annotations.NullMarked;
