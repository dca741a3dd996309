/**
 * What a character carries and aims. {@link dev.footwork.gear.Props} holds the objects of a world, which mount on each
 * other; an {@link dev.footwork.gear.Inventory} carries some of them; {@link dev.footwork.gear.Aim} poses the body.
 */
@NullMarked
package dev.footwork.gear;

import org.jspecify.annotations.NullMarked;
