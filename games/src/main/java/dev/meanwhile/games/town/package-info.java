/** A small town builder that lives on while its owner is away. Start reading at {@link dev.meanwhile.games.town.TownSimulation}. */
@NullMarked
package dev.meanwhile.games.town;

import org.jspecify.annotations.NullMarked;
