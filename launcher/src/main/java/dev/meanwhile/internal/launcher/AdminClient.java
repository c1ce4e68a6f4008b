package dev.meanwhile.internal.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls the platform with the admin key. Any answer but a success is a {@link Failure} with the problem's detail. */
public final class AdminClient {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);
    /** Covers the upload of the largest asset on a slow line. */
    private static final Duration ANSWER_TIMEOUT = Duration.ofMinutes(30);

    private static final int TRIES = 3;
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(300);
    /** What a gateway answers when it cannot tell whether the service made the change. */
    private static final Set<Integer> UNCERTAIN = Set.of(502, 503, 504);

    private final HttpClient http;
    private final String url;
    private final String key;
    private final IdempotencyKeys writeKeys;

    AdminClient(String url, String key, IdempotencyKeys writeKeys) {
        if (!key.matches("[ -~]+")) {
            throw new Failure(Failure.NOT_ALLOWED, "The admin key must be one line of plain ASCII.");
        }
        this.url = url;
        this.key = key;
        this.writeKeys = writeKeys;
        HttpClient.Builder client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(CONNECT_TIMEOUT);
        http = url.startsWith("http://") ? withoutTls(client) : client.build();
    }

    /** A real context loads every cipher and trusted certificate, which is a good part of a command's time. */
    private static HttpClient withoutTls(HttpClient.Builder client) {
        SSLContext none = new SSLContext(null, null, "none") {};
        return client.sslContext(none).sslParameters(new SSLParameters()).build();
    }

    /** Makes any text safe as one segment of a path, or as a value in a query. */
    public static String escape(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    public JsonNode get(String path) {
        return send("GET", path, null);
    }

    /** The items of every page of a list. */
    public List<JsonNode> all(String path) {
        var items = new ArrayList<JsonNode>();
        forEach(path, items::add);
        return items;
    }

    /** As {@link #all}, with one page in memory at a time. */
    public void forEach(String path, Consumer<JsonNode> consumer) {
        String first = path + (path.contains("?") ? "&" : "?") + "limit=500";
        JsonNode page = get(first);
        page.path("items").forEach(consumer);
        while (page.hasNonNull("next")) {
            page = get(first + "&cursor=" + escape(page.path("next").asString()));
            page.path("items").forEach(consumer);
        }
    }

    /** Sends {@code body} as JSON. An empty answer is a missing node. A write whose answer is lost is retried. */
    public JsonNode send(String method, String path, @Nullable Object body) {
        BodyPublisher bytes = body == null
                ? BodyPublishers.noBody()
                : BodyPublishers.ofByteArray(JsonMapper.shared().writeValueAsBytes(body));
        HttpRequest.Builder request = request(method, path, Map.of("Content-Type", "application/json"), bytes);
        return json(successful(
                method.equals("GET")
                        ? answerTo(request.build())
                        : write(request.header(IdempotencyKey.HEADER, writeKeys.next(method, path))
                                .build())));
    }

    /** Streams a file with a PUT. */
    public JsonNode upload(String path, Path file) throws IOException {
        return upload(path, file, Map.of());
    }

    public JsonNode upload(String path, Path file, Map<String, String> headers) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new Failure(file + " is not a file.");
        }
        return json(exchange("PUT", path, headers, BodyPublishers.ofFile(file)));
    }

    /** Streams a file with a PUT, and reports each part's size as it goes. */
    public JsonNode upload(String path, Path file, LongConsumer sent) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            var counted = new FilterInputStream(in) {
                @Override
                public int read(byte[] into, int offset, int length) throws IOException {
                    int count = super.read(into, offset, length);
                    sent.accept(Math.max(count, 0));
                    return count;
                }
            };
            long size = Files.size(file);
            BodyPublisher body = size == 0
                    ? BodyPublishers.noBody()
                    : BodyPublishers.fromPublisher(BodyPublishers.ofInputStream(() -> counted), size);
            return json(exchange("PUT", path, Map.of(), body));
        }
    }

    public byte[] download(String path) {
        return exchange("GET", path, Map.of(), BodyPublishers.noBody()).body();
    }

    private HttpResponse<byte[]> exchange(String method, String path, Map<String, String> headers, BodyPublisher body) {
        return successful(answerTo(request(method, path, headers, body).build()));
    }

    private HttpRequest.Builder request(String method, String path, Map<String, String> headers, BodyPublisher body) {
        var request = HttpRequest.newBuilder(URI.create(url + path))
                .method(method, body)
                .header("Authorization", "Bearer " + key)
                .header("Content-Type", "application/octet-stream")
                .timeout(ANSWER_TIMEOUT);
        headers.forEach(request::setHeader);
        return request;
    }

    private HttpResponse<byte[]> successful(HttpResponse<byte[]> response) {
        if (response.statusCode() >= 300) {
            throw Failure.ofStatus(
                    response.statusCode(), json(response).path("detail").asString(strange(response)));
        }
        return response;
    }

    private JsonNode json(HttpResponse<byte[]> response) {
        try {
            return JsonMapper.shared().readTree(response.body());
        } catch (JacksonException e) {
            throw new Failure(Failure.UNREACHABLE, strange(response));
        }
    }

    private String strange(HttpResponse<byte[]> response) {
        return url + " answered " + response.statusCode() + ", but not as a Meanwhile platform does.";
    }

    private HttpResponse<byte[]> write(HttpRequest request) {
        String trouble = "";
        for (int attempt = 0; attempt < TRIES; attempt++) {
            try {
                Thread.sleep(BETWEEN_TRIES.toMillis() * attempt);
                HttpResponse<byte[]> response = http.send(request, HttpResponse.BodyHandlers.ofByteArray());
                if (!UNCERTAIN.contains(response.statusCode())) {
                    return response;
                }
                trouble = url + " answered " + response.statusCode() + ". " + detailOf(response);
            } catch (IOException e) {
                if (attempt == 0 && (e instanceof ConnectException || e instanceof HttpConnectTimeoutException)) {
                    throw unreachable();
                }
                trouble = "No answer came from " + url + ".";
            } catch (InterruptedException e) {
                throw interrupted();
            }
        }
        throw new Failure(
                Failure.UNREACHABLE,
                trouble + " The change may have been made. To make it once at most, repeat the command with"
                        + " --idempotency-key " + writeKeys.seed());
    }

    /** Empty for a proxy's own page. */
    private static String detailOf(HttpResponse<byte[]> response) {
        try {
            return JsonMapper.shared().readTree(response.body()).path("detail").asString("");
        } catch (JacksonException e) {
            return "";
        }
    }

    private HttpResponse<byte[]> answerTo(HttpRequest request) {
        try {
            return http.send(request, HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw unreachable();
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    private Failure unreachable() {
        return new Failure(
                Failure.UNREACHABLE,
                "No answer came from " + url + ": start it with \"meanwhile up\", or give another --url.");
    }

    private static Failure interrupted() {
        Thread.currentThread().interrupt();
        return new Failure("The call was interrupted.");
    }
}
