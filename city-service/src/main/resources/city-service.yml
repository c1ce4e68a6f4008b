spring.flyway.default-schema: city
server.port: 8083
management.server.port: 9083
spring.flyway.locations: classpath:db/platform,classpath:db/host,classpath:db/city
meanwhile.socket.port: 8183
