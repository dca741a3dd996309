/** The same place or exit in fewer tics. */
@NullMarked
package dev.footwork.tas.optimize;

import org.jspecify.annotations.NullMarked;
