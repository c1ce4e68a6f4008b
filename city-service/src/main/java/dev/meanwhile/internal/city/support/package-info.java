/** What operators do with a city: inspect, skip, forecast and restore. */
@NullMarked
package dev.meanwhile.internal.city.support;

import org.jspecify.annotations.NullMarked;
