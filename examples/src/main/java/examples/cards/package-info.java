/** A room with secrets: hands that only their holders see. */
@NullMarked
package examples.cards;

import org.jspecify.annotations.NullMarked;
