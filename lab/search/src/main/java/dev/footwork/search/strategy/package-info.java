/** Enumeration, beam, scattershot and hill climbing over any simulation, on threads or on a cluster. */
@NullMarked
package dev.footwork.search.strategy;

import org.jspecify.annotations.NullMarked;
