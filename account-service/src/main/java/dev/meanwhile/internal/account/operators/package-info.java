/** The people and programs that may call admin routes: named logins and API keys, each with a role. */
@NullMarked
package dev.meanwhile.internal.account.operators;

import org.jspecify.annotations.NullMarked;
