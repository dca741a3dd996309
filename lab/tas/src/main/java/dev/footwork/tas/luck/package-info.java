/** RNG manipulation: small changes to a demo that make the random numbers fall as wanted. */
@NullMarked
package dev.footwork.tas.luck;

import org.jspecify.annotations.NullMarked;
