/** {@code footwork tour}: a first result, with nothing to install. */
@NullMarked
package dev.footwork.cli.tour;

import org.jspecify.annotations.NullMarked;
