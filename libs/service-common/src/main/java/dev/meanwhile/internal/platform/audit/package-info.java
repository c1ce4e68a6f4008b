/** The record of every admin write, in any service. */
@NullMarked
package dev.meanwhile.internal.platform.audit;

import org.jspecify.annotations.NullMarked;
