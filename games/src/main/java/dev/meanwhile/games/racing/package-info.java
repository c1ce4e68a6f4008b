/** The classic broken save: a racing game whose table of results has filled up, and the repairer that mends it. */
@NullMarked
package dev.meanwhile.games.racing;

import org.jspecify.annotations.NullMarked;
