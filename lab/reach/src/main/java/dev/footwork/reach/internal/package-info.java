/** For footwork's own programs. The module does not export it, and it may change in any release. */
@NullMarked
package dev.footwork.reach.internal;

import org.jspecify.annotations.NullMarked;
