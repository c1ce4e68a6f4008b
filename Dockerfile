# One service's image, from the jar that `mvn package` makes:
#   docker build --build-arg SERVICE=city-service --tag meanwhile/city-service:dev .
# Older releases of Java 17 and 21 do not see a container's memory limit on many kernels from 6.12 (JDK-8349988).
ARG BASE=eclipse-temurin:25.0.3_9-jre-noble
FROM $BASE AS runtime
# curl is for the health check. tini reaps what a repairer leaves behind.
RUN apt-get update \
  && apt-get install -y --no-install-recommends curl tini \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin meanwhile

FROM runtime AS layers
ARG SERVICE
WORKDIR /build
COPY ${SERVICE}/target/${SERVICE}-app.jar service.jar
RUN java -Djarmode=tools -jar service.jar extract --layers --destination /layers

FROM runtime
ARG SERVICE
WORKDIR /app
COPY --from=layers /layers/dependencies/ ./
COPY --from=layers /layers/snapshot-dependencies/ ./
COPY --from=layers /layers/application/ ./
COPY ops/java-options ops/
COPY ops/image/start ops/image/
# Every service has the same ports in a container. Only city and realtime listen on the socket port.
ENV SERVICE=$SERVICE \
  SERVER_PORT=8080 \
  MEANWHILE_SOCKET_PORT=8180 \
  MANAGEMENT_SERVER_PORT=9080 \
  MANAGEMENT_METRICS_SYSTEM_DISKSPACE_PATHS=/tmp \
  MEANWHILE_REPAIR_FOLDER=/studio/repairers \
  MALLOC_ARENA_MAX=2
EXPOSE 8080 8180 9080
USER 10001:10001
HEALTHCHECK --interval=10s --timeout=8s --start-period=180s \
  CMD ["curl", "--fail", "--silent", "http://127.0.0.1:9080/actuator/health/readiness"]
ENTRYPOINT ["tini", "--", "/app/ops/image/start"]
