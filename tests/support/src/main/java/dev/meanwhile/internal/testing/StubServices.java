package dev.meanwhile.internal.testing;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Operators;
import dev.meanwhile.internal.platform.access.Revocation;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import dev.meanwhile.internal.platform.players.Profile;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.RequestIds;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Plays all the neighbours of a service, over real HTTP. It keeps what is posted, and answers as a test tells it. */
public final class StubServices implements AutoCloseable {

    public record Call(
            String path,
            Map<String, String> query,
            JsonNode body,
            @Nullable String requestId) {}

    static {
        // Otherwise each answer waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, Function<Call, @Nullable Object>> answers = new ConcurrentHashMap<>();
    private final Queue<Call> posted = new ConcurrentLinkedQueue<>();

    public StubServices() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
        on("/internal/revocations", call -> new Revocation.Changes(List.of(), Instant.EPOCH));
        on("/internal/players/[^/]+/export", call -> Map.of());
        on("/internal/players/changed", call -> new Profile.Changes(Map.of(), Instant.EPOCH));
        on("/internal/assets/changes", call -> new AssetHistory.Changes(0, false, List.of()));
        on(
                "/internal/assets/history",
                call -> new AssetHistory(List.of(new AssetHistory.Period(Instant.EPOCH, Map.of()))));
        on("/internal/operators/identify", call -> {
            String role = call.body().path("credential").asString().substring(Operators.CREDENTIAL_PREFIX.length());
            return new Operator(role.toLowerCase(Locale.ROOT), Role.valueOf(role));
        });
    }

    /** Answers paths that match the pattern with JSON, raw bytes, 204 for null, or a thrown {@link Problem}. */
    public void on(String pathPattern, Function<Call, @Nullable Object> answer) {
        answers.put(pathPattern, answer);
    }

    /** What was posted to this path and accepted, oldest first. */
    public List<Call> posted(String path) {
        return posted.stream().filter(call -> call.path().equals(path)).toList();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            Map<String, String> query = UriComponentsBuilder.fromUri(exchange.getRequestURI())
                    .build()
                    .getQueryParams()
                    .toSingleValueMap();
            String requestId = exchange.getRequestHeaders().getFirst(RequestIds.HEADER);
            JsonNode body = JsonMapper.shared().readTree(exchange.getRequestBody());
            // A batch from an outbox counts as a call for each message, and is accepted or refused as a whole.
            List<Call> calls = (body.isArray() ? body.valueStream() : Stream.of(body))
                    .map(each -> new Call(path, query, each, requestId))
                    .toList();
            try {
                Object answer = null;
                for (Call call : calls) {
                    answer = answer(call);
                }
                if (exchange.getRequestMethod().equals("POST")) {
                    posted.addAll(calls);
                }
                respond(exchange, answer == null ? 204 : 200, MediaType.APPLICATION_JSON_VALUE, answer);
            } catch (Problem problem) {
                respond(exchange, problem.status(), Problem.MEDIA_TYPE, problem.body());
            }
        }
    }

    private @Nullable Object answer(Call call) {
        for (var entry : answers.entrySet()) {
            if (call.path().matches(entry.getKey())) {
                return entry.getValue().apply(call);
            }
        }
        return null;
    }

    private static void respond(HttpExchange exchange, int status, String type, @Nullable Object body)
            throws IOException {
        exchange.getResponseHeaders().set(HttpHeaders.CONTENT_TYPE, type);
        if (body == null) {
            exchange.sendResponseHeaders(status, -1);
            return;
        }
        byte[] bytes = body instanceof byte[] raw ? raw : Json.STRICT.writeValueAsBytes(body);
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
