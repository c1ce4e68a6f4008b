spring.flyway.default-schema: asset
server.port: 8082
management.server.port: 9082
