/** Spring Data JPA, for the services that ask for it with {@code @EnableEntities}. The others never load it. */
@NullMarked
package dev.meanwhile.internal.platform.jpa;

import org.jspecify.annotations.NullMarked;
