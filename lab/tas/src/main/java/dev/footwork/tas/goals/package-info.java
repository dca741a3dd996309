/** Goals by name: what each trick must achieve, and how a search gets there. */
@NullMarked
package dev.footwork.tas.goals;

import org.jspecify.annotations.NullMarked;
