spring.flyway.default-schema: realtime
server.port: 8084
management.server.port: 9084
spring.flyway.locations: classpath:db/platform,classpath:db/host,classpath:db/realtime
meanwhile.socket.port: 8184
# Its statements are all short, and a renewal that waits on a dead connection keeps the replica from its lease.
spring.datasource.hikari.data-source-properties.socketTimeout: 10
