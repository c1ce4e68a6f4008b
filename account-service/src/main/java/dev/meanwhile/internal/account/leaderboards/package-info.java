/** Scores on the boards that games declare, and their ranks. */
@NullMarked
package dev.meanwhile.internal.account.leaderboards;

import org.jspecify.annotations.NullMarked;
