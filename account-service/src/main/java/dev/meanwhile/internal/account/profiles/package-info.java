/** What rooms and cities are told about a player. */
@NullMarked
package dev.meanwhile.internal.account.profiles;

import org.jspecify.annotations.NullMarked;
