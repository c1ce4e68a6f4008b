/** A studio's own endpoint: a city with no map. */
@NullMarked
package examples.reward;

import org.jspecify.annotations.NullMarked;
