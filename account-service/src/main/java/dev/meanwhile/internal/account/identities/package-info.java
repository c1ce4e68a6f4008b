/** What a player links in order to sign in anywhere: an email address with a password, or an account at a provider. */
@NullMarked
package dev.meanwhile.internal.account.identities;

import org.jspecify.annotations.NullMarked;
