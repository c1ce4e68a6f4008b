/** A city that works while its owner is away. */
@NullMarked
package examples.mine;

import org.jspecify.annotations.NullMarked;
