/** Lets operators read, retry and discard the dead letters of every service. */
@NullMarked
package dev.meanwhile.internal.account.deadletters;

import org.jspecify.annotations.NullMarked;
