package dev.meanwhile.sdk.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.MeanwhileException;
import java.io.IOException;
import java.time.Duration;
import java.util.UUID;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import okio.BufferedSource;
import org.jspecify.annotations.Nullable;

/** Calls the server, and tries again while the failure is of a kind that passes. */
public final class Http implements AutoCloseable {
    public static final String IDEMPOTENCY_KEY = "Idempotency-Key";
    static final String RETRY_AFTER = "retryAfter";

    private static final MediaType JSON = MediaType.get("application/json");
    private static final MediaType BYTES = MediaType.get("application/octet-stream");
    private static final long LARGEST_ANSWER = 256L << 20;
    /** The server names a device after the system in here. */
    private static final String USER_AGENT = "meanwhile-java (" + system() + ")";

    private final OkHttpClient client = new OkHttpClient.Builder()
            .readTimeout(Duration.ofSeconds(30))
            .writeTimeout(Duration.ofSeconds(30))
            .build();
    /** On HTTP/2 a ping would wait behind a slow upload, and its lateness would end the call. */
    private final OkHttpClient sockets =
            client.newBuilder().pingInterval(Duration.ofSeconds(5)).build();

    private final HttpUrl base;
    private final Duration patience;
    private volatile boolean closed;

    public Http(String url, Duration patience) {
        this.base = HttpUrl.get(url);
        this.patience = patience;
    }

    /** Fills each {@code {}} of a path such as {@code /v1/saves/{}} with one value, which stays one segment. */
    public HttpUrl url(String template, Object... values) {
        HttpUrl.Builder url = base.newBuilder();
        String[] pathAndQuery = template.split("\\?", 2);
        int next = 0;
        for (String part : pathAndQuery[0].substring(1).split("/", -1)) {
            String segment = part.equals("{}") ? values[next++].toString() : part;
            if (segment.matches("\\.{0,2}")) {
                throw new IllegalArgumentException("\"" + segment + "\" cannot be a name in " + template);
            }
            url.addPathSegment(segment);
        }
        return url.encodedQuery(pathAndQuery.length == 2 ? pathAndQuery[1] : null)
                .build();
    }

    /** For an address in an answer, which may be whole (a CDN's) or a path on the server. */
    public HttpUrl resolve(String address) {
        return address.startsWith("/") ? url(address) : HttpUrl.get(address);
    }

    /** Bytes are sent as they are, and any other body as JSON. Every try of one POST carries the same key. */
    public static Request.Builder request(String method, HttpUrl url, @Nullable Object body) {
        var request = new Request.Builder().url(url).header("User-Agent", USER_AGENT);
        if (method.equals("POST")) {
            request.header(IDEMPOTENCY_KEY, UUID.randomUUID().toString());
        }
        if (body instanceof byte[] bytes) {
            return request.method(method, RequestBody.create(bytes, BYTES));
        }
        if (body == null && (method.equals("GET") || method.equals("DELETE"))) {
            return request.method(method, null);
        }
        String json = body == null ? "{}" : Json.GSON.toJson(body);
        return request.method(method, RequestBody.create(json.getBytes(UTF_8), JSON));
    }

    public Reply send(Request.Builder request) {
        Backoff backoff = backoff();
        while (true) {
            try (Response response = open(request)) {
                return read(response);
            } catch (IOException e) {
                backoff.pauseOrThrow(offline(e));
            } catch (MeanwhileException e) {
                backoff.pauseOrThrow(e);
            }
        }
    }

    /** One try. The caller closes the response, which is a success. */
    public Response open(Request.Builder request) {
        if (closed) {
            throw new MeanwhileException("closed", "This client was closed.");
        }
        try {
            Response response = client.newCall(request.build()).execute();
            if (response.isSuccessful()) {
                return response;
            }
            try (response) {
                throw problem(read(response));
            }
        } catch (IOException e) {
            throw offline(e);
        }
    }

    public WebSocket socket(String url, WebSocketListener listener) {
        return sockets.newWebSocket(new Request.Builder().url(url).build(), listener);
    }

    public Backoff backoff() {
        return new Backoff(patience);
    }

    public MeanwhileException offline(Throwable cause) {
        return new MeanwhileException(MeanwhileException.OFFLINE, "No answer came from " + base + ": " + cause, cause);
    }

    @Override
    public void close() {
        closed = true;
        client.dispatcher().cancelAll();
        client.dispatcher().executorService().shutdown();
        client.connectionPool().evictAll();
    }

    private static String system() {
        boolean android = System.getProperty("java.vm.name", "").equals("Dalvik");
        return android ? "Android" : System.getProperty("os.name", "").replaceAll("[^\\w .]", "");
    }

    private static Reply read(Response response) throws IOException {
        BufferedSource body = requireNonNull(response.body()).source();
        if (body.request(LARGEST_ANSWER + 1)) {
            throw new MeanwhileException("too_large", "The answer is over " + LARGEST_ANSWER + " bytes.");
        }
        return new Reply(response.code(), response.headers(), body.readByteArray());
    }

    private static MeanwhileException problem(Reply reply) {
        boolean fromMeanwhile =
                String.valueOf(reply.headers().get("Content-Type")).contains("json");
        JsonObject problem = fromMeanwhile ? reply.json() : new JsonObject();
        String wait = String.valueOf(reply.headers().get("Retry-After"));
        problem.addProperty(RETRY_AFTER, wait.matches("\\d{1,9}") ? Long.parseLong(wait) : 0);
        return new MeanwhileException(
                reply.status(),
                Json.text(problem, "code", "http_" + reply.status()),
                Json.text(problem, "detail", "The server answered " + reply.status() + "."),
                problem);
    }
}
