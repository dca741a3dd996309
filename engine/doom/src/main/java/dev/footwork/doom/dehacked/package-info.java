/** Vanilla DeHackEd patches, from files and lumps. */
@NullMarked
package dev.footwork.doom.dehacked;

import org.jspecify.annotations.NullMarked;
