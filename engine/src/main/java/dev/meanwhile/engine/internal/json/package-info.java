/** One dialect of JSON for commands, views, stored state, assets and the REST API. */
@NullMarked
package dev.meanwhile.engine.internal.json;

import org.jspecify.annotations.NullMarked;
