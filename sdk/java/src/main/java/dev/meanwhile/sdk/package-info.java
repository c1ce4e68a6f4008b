/** The Java client, for desktop and Android. Start at {@link dev.meanwhile.sdk.Meanwhile}. */
@NullMarked
package dev.meanwhile.sdk;

import org.jspecify.annotations.NullMarked;
