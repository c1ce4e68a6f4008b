/** Players' currencies and items, and the append-only entries that they are the sum of. */
@NullMarked
package dev.meanwhile.internal.account.ledger;

import org.jspecify.annotations.NullMarked;
