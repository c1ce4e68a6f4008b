/** Finished rooms, played again from their seed and inputs. */
@NullMarked
package dev.meanwhile.internal.realtime.replays;

import org.jspecify.annotations.NullMarked;
