/** The whole platform at a glance. */
@NullMarked
package dev.meanwhile.internal.account.overview;

import org.jspecify.annotations.NullMarked;
