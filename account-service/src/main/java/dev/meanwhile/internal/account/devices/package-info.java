/** A player's signed-in devices, and the secrets and tokens that they hold. */
@NullMarked
package dev.meanwhile.internal.account.devices;

import org.jspecify.annotations.NullMarked;
