/** Tests a game with no server: turn the clock by hand with {@link TestRoom}, and check the engine's {@link Laws}. */
@NullMarked
package dev.meanwhile.engine.testkit;

import org.jspecify.annotations.NullMarked;
