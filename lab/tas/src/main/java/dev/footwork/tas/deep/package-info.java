/** Deep search for Doom: beam, scattershot and climbing in the whole game, ending in an exact search. */
@NullMarked
package dev.footwork.tas.deep;

import org.jspecify.annotations.NullMarked;
