/** The commands {@code reach} and {@code tune}, and the exact engines as players for a search. */
@NullMarked
package dev.footwork.cli.reach;

import org.jspecify.annotations.NullMarked;
