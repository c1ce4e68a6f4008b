/** What operators do to one player: find, rename, ban, mute and sign out. */
@NullMarked
package dev.meanwhile.internal.account.moderation;

import org.jspecify.annotations.NullMarked;
