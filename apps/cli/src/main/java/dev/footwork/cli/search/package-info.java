/** The commands that search for Doom inputs. */
@NullMarked
package dev.footwork.cli.search;

import org.jspecify.annotations.NullMarked;
