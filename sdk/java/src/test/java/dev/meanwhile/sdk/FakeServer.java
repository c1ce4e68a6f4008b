package dev.meanwhile.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.meanwhile.sdk.internal.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A server on loopback whose routes a test writes. */
final class FakeServer implements AutoCloseable {
    static final String PLAYER = "ann";

    record Call(HttpExchange exchange, byte[] body) {
        JsonObject json() {
            return JsonParser.parseString(new String(body, UTF_8)).getAsJsonObject();
        }

        String header(String name) {
            return exchange.getRequestHeaders().getFirst(name);
        }

        Call with(String header, String value) {
            exchange.getResponseHeaders().set(header, value);
            return this;
        }

        void answer(int status, Object answer) throws IOException {
            byte[] bytes =
                    answer instanceof byte[] raw ? raw : answer.toString().getBytes(UTF_8);
            exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
            exchange.getResponseBody().write(bytes);
        }

        void problem(int status, String code) throws IOException {
            with("Content-Type", "application/problem+json").answer(status, Json.object("code", code, "detail", code));
        }
    }

    interface Route {
        void handle(Call call) throws Exception;
    }

    static {
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final Map<String, Route> routes = new ConcurrentHashMap<>();
    private final Map<String, List<Call>> calls = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    FakeServer() {
        try {
            server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
        on("/v1/auth/guest", call -> call.answer(201, tokens(PLAYER, "first", "secret")));
    }

    static JsonObject tokens(String player, String token, String secret) {
        return Json.object("playerId", player, "accessToken", token, "refreshToken", token, "guestSecret", secret);
    }

    void on(String path, Route route) {
        routes.put(path, route);
    }

    List<Call> calls(String path) {
        return calls.computeIfAbsent(path, none -> new CopyOnWriteArrayList<>());
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    Meanwhile.Builder client(Path folder) {
        return Meanwhile.at(url(), folder).withoutBackgroundWork().patience(Duration.ZERO);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getRawPath();
        var call = new Call(exchange, exchange.getRequestBody().readAllBytes());
        calls(path).add(call);
        try {
            routes.getOrDefault(path, unknown -> unknown.problem(404, "not_found"))
                    .handle(call);
        } catch (Exception e) {
            throw new IOException(e);
        }
        exchange.close();
    }
}
