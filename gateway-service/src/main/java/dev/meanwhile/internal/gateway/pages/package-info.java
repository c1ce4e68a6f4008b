/** What the gateway serves to browsers itself. */
@NullMarked
package dev.meanwhile.internal.gateway.pages;

import org.jspecify.annotations.NullMarked;
