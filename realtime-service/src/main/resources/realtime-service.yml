spring.flyway.default-schema: realtime
server.port: 8084
management.server.port: 9084
