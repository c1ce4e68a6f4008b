/** Sells the offers of the asset {@code shop.json}, as each player is served it. */
@NullMarked
package dev.meanwhile.internal.account.shop;

import org.jspecify.annotations.NullMarked;
