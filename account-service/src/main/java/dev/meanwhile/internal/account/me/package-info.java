/** A player's own account: reading, renaming, export and deletion. */
@NullMarked
package dev.meanwhile.internal.account.me;

import org.jspecify.annotations.NullMarked;
