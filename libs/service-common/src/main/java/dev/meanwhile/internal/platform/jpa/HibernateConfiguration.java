package dev.meanwhile.internal.platform.jpa;

import jakarta.persistence.ValidationMode;
import java.util.Map;
import javax.sql.DataSource;
import org.hibernate.boot.model.naming.PhysicalNamingStrategySnakeCaseImpl;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfigurationPackages;
import org.springframework.context.annotation.Bean;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;
import org.springframework.orm.jpa.vendor.HibernateJpaVendorAdapter;

/**
 * In place of Boot's starter, which would start Hibernate in every service on the launcher's class path and open a
 * session for every transaction. It has no {@code @Configuration}, so that the platform's scan passes it by.
 */
class HibernateConfiguration {
    /** Flyway owns the schema, so Hibernate needs nothing from the database and starts beside the rest of the service. */
    private static final Map<String, Object> PROPERTIES = Map.of(
            "hibernate.boot.allow_jdbc_metadata_access",
            false,
            "jakarta.persistence.database-product-name",
            "PostgreSQL",
            "hibernate.xml_mapping_enabled",
            false,
            "hibernate.physical_naming_strategy",
            new PhysicalNamingStrategySnakeCaseImpl(),
            "hibernate.default_batch_fetch_size",
            100);

    @Bean
    LocalContainerEntityManagerFactoryBean entityManagerFactory(
            DataSource database, JdbcTransactionDialect dialect, BeanFactory beans) {
        var factory = new LocalContainerEntityManagerFactoryBean();
        factory.setDataSource(new TransactionAwareDataSourceProxy(database));
        factory.setPackagesToScan(AutoConfigurationPackages.get(beans).toArray(String[]::new));
        factory.setJpaVendorAdapter(new HibernateJpaVendorAdapter());
        factory.setJpaDialect(dialect);
        factory.setJpaPropertyMap(PROPERTIES);
        factory.setValidationMode(ValidationMode.NONE);
        factory.setBootstrapExecutor(new SimpleAsyncTaskExecutor("hibernate-"));
        return factory;
    }
}
