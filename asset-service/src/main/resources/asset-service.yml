spring.flyway.default-schema: asset
server.port: 8082
management.server.port: 9082
# Hibernate throws what it would log here, and a name that is taken is no cause for a warning.
logging.level.org.hibernate.orm.jdbc.error: error
