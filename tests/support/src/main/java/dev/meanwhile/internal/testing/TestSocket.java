package dev.meanwhile.internal.testing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.engine.internal.protocol.MergePatch;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.awaitility.core.ConditionFactory;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** A real WebSocket client that keeps every frame, and merges the view as a game would. */
public final class TestSocket implements WebSocket.Listener, AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final List<JsonNode> frames = new CopyOnWriteArrayList<>();
    private final StringBuilder partial = new StringBuilder();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();
    private final AtomicInteger pongs = new AtomicInteger();
    private final WebSocket socket;
    private volatile JsonNode view = MissingNode.getInstance();
    private volatile JsonNode mine = MissingNode.getInstance();
    private long lastId;

    private TestSocket(String url) {
        socket = HTTP.newWebSocketBuilder()
                .connectTimeout(PATIENCE)
                .buildAsync(URI.create(url), this)
                .join();
    }

    /** Connects to the {@code url} of a join's answer, and waits for the first frame. */
    public static TestSocket open(JsonNode joined) {
        TestSocket socket = connect(joined);
        socket.awaitFirstFrame();
        return socket;
    }

    public static TestSocket connect(JsonNode joined) {
        return new TestSocket(joined.get("url").asString());
    }

    /** The code with which a socket is closed, unless it gets a frame first. */
    public static int turnedAway(JsonNode joined) {
        try (TestSocket socket = connect(joined)) {
            patiently().until(() -> !socket.isOpen() || !socket.frames.isEmpty());
            return socket.closed.getNow(0);
        }
    }

    /** The status with which the handshake is refused. */
    public static int refusal(String url) {
        try {
            new TestSocket(url).close();
            return 101;
        } catch (CompletionException e) {
            return ((WebSocketHandshakeException) requireNonNull(e.getCause()))
                    .getResponse()
                    .statusCode();
        }
    }

    /** Sends a command with the next id, and gives that id. */
    public long send(String command) {
        sendText("{\"id\": " + ++lastId + ", \"command\": " + command + "}");
        return lastId;
    }

    /** Sends a command and waits for its answer: the error's code, or "ok". */
    public String ask(String command) {
        return answerTo(send(command));
    }

    public String answerTo(long id) {
        Function<JsonNode, Optional<JsonNode>> answer = frame -> frame.path("answers")
                .valueStream()
                .filter(one -> one.get("id").asLong() == id)
                .findFirst();
        return answer.apply(awaitFrame(frame -> answer.apply(frame).isPresent()))
                .orElseThrow()
                .path("error")
                .asString("ok");
    }

    public void sendText(String text) {
        socket.sendText(text, true).join();
    }

    public void sendBinary(byte[] bytes) {
        socket.sendBinary(ByteBuffer.wrap(bytes), true).join();
    }

    /** Waits until the server has read all that was sent, whether or not it has acted on it. */
    public void awaitRead() {
        int before = pongs.get();
        socket.sendPing(ByteBuffer.allocate(0)).join();
        patiently().until(() -> pongs.get() > before);
    }

    /** Ids go on from its {@code lastId}. */
    public JsonNode awaitFirstFrame() {
        JsonNode first = awaitFrame(frame -> true);
        lastId = first.get("lastId").asLong();
        return first;
    }

    public JsonNode awaitFrame(Predicate<JsonNode> wanted) {
        patiently().until(() -> frames.stream().anyMatch(wanted));
        return frames.stream().filter(wanted).findFirst().orElseThrow();
    }

    public JsonNode awaitView(Predicate<JsonNode> wanted) {
        return patiently().until(() -> view, wanted);
    }

    public int awaitClose() {
        return closed.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }

    public boolean isOpen() {
        return !closed.isDone();
    }

    public List<JsonNode> frames() {
        return List.copyOf(frames);
    }

    public JsonNode view() {
        return view;
    }

    public JsonNode mine() {
        return mine;
    }

    /** Drops the connection without a word. */
    @Override
    public void close() {
        socket.abort();
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            JsonNode frame = JsonMapper.shared().readTree(partial.toString());
            partial.setLength(0);
            view = frame.has("patch")
                    ? MergePatch.apply(view, frame.get("patch"))
                    : requireNonNullElse(frame.get("view"), view);
            mine = requireNonNullElse(frame.get("mine"), mine);
            frames.add(frame);
        }
        from.request(1);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onPong(WebSocket from, ByteBuffer message) {
        pongs.incrementAndGet();
        from.request(1);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closed.complete(code);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        closed.completeExceptionally(error);
    }

    private static ConditionFactory patiently() {
        return await().atMost(PATIENCE).pollDelay(Duration.ZERO).pollInterval(Duration.ofMillis(10));
    }
}
