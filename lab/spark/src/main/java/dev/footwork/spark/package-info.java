/** Runs a search's errands on Apache Spark. */
@NullMarked
package dev.footwork.spark;

import org.jspecify.annotations.NullMarked;
