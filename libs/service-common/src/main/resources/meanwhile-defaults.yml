# What the four services behind the gateway have in common. Each adds its own <name>-service.yml.
spring:
  main:
    banner-mode: off
    web-application-type: servlet
  threads.virtual.enabled: true
  datasource:
    url: ${MEANWHILE_DATABASE_URL:jdbc:postgresql://127.0.0.1:5432/meanwhile}
    username: ${MEANWHILE_DATABASE_USER:}
    password: ${MEANWHILE_DATABASE_PASSWORD:}
    hikari:
      pool-name: ${spring.application.name}
      schema: ${spring.flyway.default-schema}
      maximum-pool-size: ${MEANWHILE_DATABASE_CONNECTIONS:10}
      minimum-idle: 2
      connection-timeout: 5000
      # A frozen process must not keep its locks for longer than its lease. Its transactions that wait for a lock give
      # up, or each in turn would take it for as long again.
      connection-init-sql: set idle_in_transaction_session_timeout = '10s'; set lock_timeout = '5s'
      data-source-properties:
        tcpKeepAlive: true
        # In seconds. After a partition or a failover, nobody says that a connection is dead.
        socketTimeout: 60
        # Keeps players' data out of error messages, and so out of logs.
        logServerErrorDetail: false
  flyway:
    # Not the pool's connections: the one that holds the lock is idle in its transaction for as long as a migration runs.
    url: ${spring.datasource.url}
    user: ${spring.datasource.username}
    password: ${spring.datasource.password}
    lock-retry-count: -1
    locations: classpath:db/platform,classpath:db/${spring.flyway.default-schema}
  # A save or a blob is opaque, whatever content type it claims.
  mvc.formcontent.filter.enabled: false
  mvc.publish-request-handled-events: false
  servlet.multipart.enabled: false
  web.resources.add-mappings: false

server:
  tomcat:
    # A client that is refused early can finish sending, and so read the refusal.
    max-swallow-size: 64MB
    max-keep-alive-requests: -1
    # Before JDK 21 a slow transfer holds a real thread. There is one for each call that a gateway lets through, so none
    # waits for a thread. They are made when needed, and the queue for the database is what limits the work.
    threads.max: 5000
    accept-count: 1000
    # The gateway ends stalled transfers. From behind its buffers, a slow one can look stalled for minutes.
    connection-timeout: 5m

management:
  endpoints.web.exposure.include: health,prometheus
  endpoint.health:
    probes.enabled: true
    group.readiness:
      include: readinessState,db,revocations
      additional-path: server:/ready
  metrics:
    use-global-registry: false
    tags.service: ${spring.application.name}

logging:
  # An exception may quote a value of any size. Its frames stay whole, since a tab begins each.
  exception-conversion-word: '%replace(%wEx){"(?<![^\t])([^\t]{2000})[^\t]+(\n)", "$1...$2"}%nopex'
  structured.json.customizer: dev.meanwhile.internal.platform.problems.LogExcerpts
  pattern.correlation: "%replace([%X{requestId}] ){'\\[\\] ', ''}"
  # The caller gets a 404; a line for each would let anyone fill the log.
  level.org.springframework.web.servlet.PageNotFound: error
