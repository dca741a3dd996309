/** Changes to demos: of their tics, and of the view alone. */
@NullMarked
package dev.footwork.tas.edit;

import org.jspecify.annotations.NullMarked;
