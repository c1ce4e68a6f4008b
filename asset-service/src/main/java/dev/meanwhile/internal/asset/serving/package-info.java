/** What each player gets: on a device, in the server's rules, and as explained to an operator. */
@NullMarked
package dev.meanwhile.internal.asset.serving;

import org.jspecify.annotations.NullMarked;
