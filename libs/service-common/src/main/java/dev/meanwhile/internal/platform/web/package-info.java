/** What every request passes through: ids, size limits and paging. */
@NullMarked
package dev.meanwhile.internal.platform.web;

import org.jspecify.annotations.NullMarked;
