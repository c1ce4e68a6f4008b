/** The ways in: as a guest, with a linked identity, or with a transfer code. */
@NullMarked
package dev.meanwhile.internal.account.signin;

import org.jspecify.annotations.NullMarked;
