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
      # Each of these would run for every call, for nothing: ServiceCalls makes the URL, and SocketProxy takes the sockets.
      observability.enabled: false
      global-filter:
        adapt-cached-body.enabled: false
        forward-path.enabled: false
        forward-routing.enabled: false
        remove-cached-body.enabled: false
        route-to-request-url.enabled: false
        websocket-routing.enabled: false
      httpclient:
        connect-timeout: 2000
        # Shorter than the time for which a service keeps an idle connection.
        pool.max-idle-time: 15s
        # Or a busy gateway would never look a service's name up again.
        pool.max-life-time: 60s
        pool.eviction-interval: 15s

server:
  port: 8080
  # ClientAddresses decides which forwarded headers to believe.
  forward-headers-strategy: none
  netty.idle-timeout: 75s
  # Left unsaid, it would have Spring Cloud Gateway copy every call's headers for gRPC.
  http2.enabled: false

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
  # An exception may quote a value of any size. Its frames stay whole, since a tab begins each.
  exception-conversion-word: '%replace(%wEx){"(?<![^\t])([^\t]{2000})[^\t]+(\n)", "$1...$2"}%nopex'
  structured.json.customizer: dev.meanwhile.internal.platform.problems.LogExcerpts
  # It warns about annotations inside Spring Cloud Gateway.
  level.org.hibernate.validator: error
  # It would log a stack trace for each upload that a client breaks off.
  level.reactor.netty.http.client.HttpClientConnect: error
  pattern.correlation: "%replace([%X{requestId}] ){'\\[\\] ', ''}"
