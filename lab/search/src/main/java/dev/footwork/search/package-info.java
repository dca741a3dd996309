/** What a search may use, and how it is watched, stopped and resumed. */
@NullMarked
package dev.footwork.search;

import org.jspecify.annotations.NullMarked;
