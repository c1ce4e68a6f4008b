package dev.meanwhile.internal.platform.jpa;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.context.annotation.Import;

/** Starts Hibernate for the entities in a service's packages. Put it on the main class, beside its repositories' scan. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Import({HibernateConfiguration.class, JdbcTransactionDialect.class})
public @interface EnableEntities {}
