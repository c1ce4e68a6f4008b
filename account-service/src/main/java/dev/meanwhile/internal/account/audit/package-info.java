/** The one log of every admin write, in any service. */
@NullMarked
package dev.meanwhile.internal.account.audit;

import org.jspecify.annotations.NullMarked;
