spring.flyway.default-schema: account
server.port: 8081
management.server.port: 9081
# Hibernate throws what it would log here, and a name that is taken is no cause for a warning.
logging.level.org.hibernate.orm.jdbc.error: error
