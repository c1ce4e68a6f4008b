spring.flyway.default-schema: city
server.port: 8083
management.server.port: 9083
