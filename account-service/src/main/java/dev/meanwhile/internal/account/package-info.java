/** Players, operators, saves, repair, ledger, shop and leaderboards. */
@NullMarked
package dev.meanwhile.internal.account;

import org.jspecify.annotations.NullMarked;
