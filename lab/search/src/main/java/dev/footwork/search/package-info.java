/** Search over any simulation: strategies, threads and limits. No answer depends on the number of threads. */
@NullMarked
package dev.footwork.search;

import org.jspecify.annotations.NullMarked;
