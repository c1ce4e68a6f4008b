spring.flyway.default-schema: realtime
server.port: 8084
management.server.port: 9084
spring.flyway.locations: classpath:db/platform,classpath:db/host,classpath:db/realtime
meanwhile.socket.port: 8184
