spring.flyway.default-schema: city
server.port: 8083
management.server.port: 9083
spring.flyway.locations: classpath:db/platform,classpath:db/host,classpath:db/city
meanwhile.socket.port: 8183
# Its statements are all short, and a renewal that waits on a dead connection keeps the replica from its lease.
spring.datasource.hikari.data-source-properties.socketTimeout: 10
