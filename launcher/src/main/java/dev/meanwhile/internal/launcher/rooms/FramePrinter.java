package dev.meanwhile.internal.launcher.rooms;

import com.google.gson.JsonElement;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.sdk.Frame;
import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.Room;
import dev.meanwhile.sdk.internal.Json;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Prints a room's frames: for scripts each one whole, and for people what changed, a few times a second at most. */
final class FramePrinter implements Room.Listener {
    private static final long QUIET_MILLIS = 500;

    private final CompletableFuture<MeanwhileException> ended = new CompletableFuture<>();
    private final Map<String, JsonElement> shown = new HashMap<>();
    private final ConnectionOptions remote;
    private @Nullable Frame unshown;
    private boolean quiet;

    FramePrinter(ConnectionOptions remote) {
        this.remote = remote;
    }

    CompletableFuture<MeanwhileException> ended() {
        return ended;
    }

    @Override
    public synchronized void onFrame(Frame frame) {
        if (remote.json()) {
            remote.out().println(Json.GSON.toJson(frame));
            return;
        }
        frame.events().forEach(event -> print(frame, "event", event));
        unshown = frame;
        if (!quiet) {
            showChanges();
        }
    }

    @Override
    public void onDrop() {
        remote.err().println("The connection dropped. Resuming...");
    }

    @Override
    public void onEnd(MeanwhileException reason) {
        showChanges();
        ended.complete(reason);
    }

    private synchronized void showChanges() {
        Frame frame = unshown;
        unshown = null;
        quiet = frame != null;
        if (frame == null) {
            return;
        }
        var now = new LinkedHashMap<>(frame.view().asMap());
        if (frame.mine() != null) {
            now.put("(mine)", frame.mine());
        }
        shown.keySet().stream().filter(name -> !now.containsKey(name)).forEach(name -> print(frame, name, "is gone"));
        now.forEach((name, value) -> {
            if (!value.equals(shown.get(name))) {
                print(frame, name, value);
            }
        });
        shown.clear();
        shown.putAll(now);
        CompletableFuture.delayedExecutor(QUIET_MILLIS, TimeUnit.MILLISECONDS).execute(this::showChanges);
    }

    /** Players write some of this, and must not reach the terminal's controls. */
    private void print(Frame frame, String name, Object value) {
        remote.out().println("%5d  %s %s".formatted(frame.tick(), name, value).replaceAll("\\p{Cc}", " "));
    }
}
