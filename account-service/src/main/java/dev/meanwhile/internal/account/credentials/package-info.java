/** What the sign-ins of players and operators share: secrets, passwords and limits on guessing. */
@NullMarked
package dev.meanwhile.internal.account.credentials;

import org.jspecify.annotations.NullMarked;
