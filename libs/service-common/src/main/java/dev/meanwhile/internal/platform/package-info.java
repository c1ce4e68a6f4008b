/** What every service is made of. */
@NullMarked
package dev.meanwhile.internal.platform;

import org.jspecify.annotations.NullMarked;
