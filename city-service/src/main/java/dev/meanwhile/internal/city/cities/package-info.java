/** Founding, visiting and building in cities. */
@NullMarked
package dev.meanwhile.internal.city.cities;

import org.jspecify.annotations.NullMarked;
