/** The {@code city} command: forecasts for designers, and what operators do to a live city. */
@NullMarked
package dev.meanwhile.internal.launcher.city;

import org.jspecify.annotations.NullMarked;
