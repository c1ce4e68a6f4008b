/** One room or city as a value: its state, its seats and its time, changed only by inputs. */
@NullMarked
package dev.meanwhile.engine.internal.world;

import org.jspecify.annotations.NullMarked;
