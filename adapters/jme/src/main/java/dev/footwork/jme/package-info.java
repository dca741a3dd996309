/** A world from a scene ({@link dev.footwork.jme.JmeWorld}), and a control that walks a spatial through it. */
@NullMarked
package dev.footwork.jme;

import org.jspecify.annotations.NullMarked;
