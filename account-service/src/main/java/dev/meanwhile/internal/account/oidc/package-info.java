/** Checks OpenID Connect ID tokens against their issuers' keys. */
@NullMarked
package dev.meanwhile.internal.account.oidc;

import org.jspecify.annotations.NullMarked;
