spring.flyway.default-schema: account
server.port: 8081
management.server.port: 9081
