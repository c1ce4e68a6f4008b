package dev.meanwhile.internal.gateway.routes;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.calls.ServiceUrls;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Duration;
import java.util.List;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

/** {@code /ready}: whether every service answers. */
@RestController
class Readiness {
    record Ready(boolean ready) {}

    private static final Duration PATIENCE = Duration.ofSeconds(3);

    /** Anyone may ask, so the services are asked no more often than this. */
    private static final Duration REMEMBERED = Duration.ofMillis(200);

    private final Mono<List<String>> unready;

    Readiness(HttpClient http, ServiceUrls urls) {
        unready = Flux.just(Service.values())
                .flatMapSequential(service -> http.get()
                        .uri(urls.of(service).resolve("/ready"))
                        .responseSingle((response, body) ->
                                body.thenReturn(response.status().code() == 200))
                        .timeout(PATIENCE)
                        .onErrorReturn(false)
                        .flatMap(ready -> ready ? Mono.<String>empty() : Mono.just(service.id())))
                .collectList()
                .cache(REMEMBERED);
    }

    @GetMapping("/ready")
    Mono<ResponseEntity<Ready>> ready() {
        return unready.map(services -> {
            if (!services.isEmpty()) {
                throw Problem.unavailable("not_ready", "Waiting for " + String.join(", ", services) + ".");
            }
            return ResponseEntity.ok()
                    .contentType(MediaType.APPLICATION_JSON)
                    .cacheControl(CacheControl.noStore())
                    .body(new Ready(true));
        });
    }
}
