spring:
  main:
    banner-mode: off
    web-application-type: reactive
  web.resources.cache.cachecontrol.no-cache: true
  cloud:
    compatibility-verifier.enabled: false
    discovery.enabled: false
    refresh.enabled: false
    gateway.server.webflux:
      global-filter.websocket-routing.enabled: false
      httpclient:
        connect-timeout: 2000
        # Shorter than the time for which a service keeps an idle connection.
        pool.max-idle-time: 15s
        pool.eviction-interval: 15s

server:
  port: 8080
  # ClientAddresses decides which forwarded headers to believe.
  forward-headers-strategy: none
  netty.idle-timeout: 75s

management:
  server.port: 9080
  endpoints.web.exposure.include: health,prometheus
  endpoint.health.probes.enabled: true
  # spring.cloud.gateway.requests times each call by service, and does not mistake a socket for a slow call.
  observations.enable.http.server.requests: false
  metrics:
    use-global-registry: false
    tags.service: ${spring.application.name}

logging:
  # It warns about annotations inside Spring Cloud Gateway.
  level.org.hibernate.validator: error
  pattern.correlation: "%replace([%X{requestId}] ){'\\[\\] ', ''}"
