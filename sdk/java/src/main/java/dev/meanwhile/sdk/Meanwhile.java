package dev.meanwhile.sdk;

import static dev.meanwhile.sdk.internal.Log.LOG;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.internal.Disk;
import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Session;
import dev.meanwhile.sdk.internal.Threads;
import dev.meanwhile.sdk.internal.assets.Sync;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.logging.Level;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/**
 * One device's client. Calls block until they have an answer, so make them off the thread that draws. They try again
 * by themselves for a while, and fail with a {@link MeanwhileException}. Every part is safe for many threads.
 *
 * <pre>{@code
 * Meanwhile backend = Meanwhile.at("https://game.example", folder).open();
 * backend.account().signInAsGuest(null);
 * backend.saves().save("main", bytes, Saves.Conflict::mine);
 * }</pre>
 */
public final class Meanwhile implements AutoCloseable {
    private static final Duration EVENT_INTERVAL = Duration.ofSeconds(10);

    private final ScheduledExecutorService background =
            Executors.newSingleThreadScheduledExecutor(Threads.factory("meanwhile"));
    private final AtomicBoolean syncWanted = new AtomicBoolean();
    private final Session session;
    private final Account account;
    private final Saves saves;
    private final Rooms rooms;
    private final Events events;
    private final @Nullable Assets assets;

    private Meanwhile(Builder given) {
        session = new Session(
                new Http(given.url, given.patience), given.folder.resolve("session.json"), given.deviceName);
        account = new Account(session, given.background ? this::foreground : () -> {});
        saves = new Saves(session, given.folder.resolve("saves.json"));
        rooms = new Rooms(session, given.rejoinPatience);
        events = new Events(session, given.folder.resolve("events.jsonl"), given.eventLimit);
        var build = new Sync.Build(given.platform, given.build, List.copyOf(given.assetKeys));
        assets = given.shipped == null
                ? null
                : new Assets(session, new Disk(), given.downloads, build, given.shipped, given.onAssetsChanged);
    }

    /** @param folder private to the game and to one running copy of it; it keeps the sign-in and unsent events */
    public static Builder at(String url, Path folder) {
        return new Builder(url, folder.toAbsolutePath());
    }

    public Account account() {
        return account;
    }

    public Saves saves() {
        return saves;
    }

    public Shop shop() {
        return new Shop(session);
    }

    public Leaderboards leaderboards() {
        return new Leaderboards(session);
    }

    public Cities cities() {
        return new Cities(session, rooms);
    }

    public Rooms rooms() {
        return rooms;
    }

    public Events events() {
        return events;
    }

    public Assets assets() {
        if (assets == null) {
            throw new IllegalStateException("Describe the build with Builder.assets(platform, build, shipped).");
        }
        return assets;
    }

    /** Calls a route that has no method here, with the same token refresh and retries. */
    public JsonObject call(String method, String path, @Nullable Object body) {
        Request.Builder request = Http.request(method, session.http().url(path), body);
        return (session.playerId().isPresent()
                        ? session.send(request)
                        : session.http().send(request))
                .json();
    }

    /** Call it when the game returns to the foreground. Returns at once, then syncs assets and sends events. */
    public void foreground() {
        syncWanted.set(true);
        if (!background.isShutdown()) {
            background.execute(this::catchUp);
        }
    }

    /** Seats stay held as after a drop, and unsent events wait for the next run. */
    @Override
    public void close() {
        background.shutdownNow();
        rooms.closeAll();
        session.http().close();
    }

    private void start(@Nullable Duration syncInterval) {
        long events = EVENT_INTERVAL.toMillis();
        foreground();
        background.scheduleWithFixedDelay(this::catchUp, events, events, TimeUnit.MILLISECONDS);
        if (syncInterval != null) {
            long millis = syncInterval.toMillis();
            background.scheduleWithFixedDelay(this::foreground, millis, millis, TimeUnit.MILLISECONDS);
        }
    }

    /** Assets first: a sync enrols the player in experiments, and only events after that count. */
    private void catchUp() {
        if (!session.playerId().isPresent()) {
            return;
        }
        if (syncWanted.getAndSet(false) && assets != null && shouldRepeat("Syncing assets", assets::sync)) {
            syncWanted.set(true);
        }
        shouldRepeat("Sending events", events::flush);
    }

    private boolean shouldRepeat(String what, Runnable work) {
        try {
            work.run();
            return false;
        } catch (RuntimeException e) {
            boolean temporary = e instanceof MeanwhileException failure && failure.isTemporary();
            LOG.log(temporary || background.isShutdown() ? Level.FINE : Level.WARNING, what + " failed", e);
            return temporary;
        }
    }

    public static final class Builder {
        private final String url;
        private final Path folder;
        private final List<String> assetKeys = new ArrayList<>();
        private Path downloads;
        private @Nullable String deviceName;
        private String platform = "";
        private String build = "";
        private @Nullable ShippedFiles shipped;
        private @Nullable Duration syncInterval;
        private Consumer<Assets.Update> onAssetsChanged = update -> {};
        private Duration patience = Duration.ofSeconds(15);
        private Duration rejoinPatience = Duration.ofMinutes(2);
        private int eventLimit = 10_000;
        private boolean background = true;

        private Builder(String url, Path folder) {
            this.url = url;
            this.folder = folder;
            this.downloads = folder.resolve("assets");
        }

        /** What the player's list of devices calls this one, such as {@code Build.MODEL}. By default, its system. */
        public Builder deviceName(String name) {
            deviceName = name;
            return this;
        }

        /** Turns assets on. They are synced at launch, after a sign-in, and by {@link Meanwhile#foreground()}. */
        public Builder assets(String platform, String build, ShippedFiles shipped) {
            this.platform = platform;
            this.build = build;
            this.shipped = shipped;
            return this;
        }

        /** By default {@code assets} in the client's folder. */
        public Builder downloadsIn(Path downloads) {
            this.downloads = downloads;
            return this;
        }

        /** Trusts only syncs signed with this {@code publicKey} of {@code GET /v1/assets/key}, or another so given. */
        public Builder assetKey(String publicKey) {
            assetKeys.add(publicKey);
            return this;
        }

        /** Called on the thread that synced, once the new files are in use. */
        public Builder onAssetsChanged(Consumer<Assets.Update> listener) {
            onAssetsChanged = listener;
            return this;
        }

        /** Syncs at this interval too: for development builds, with {@code meanwhile assets watch}. */
        public Builder syncEvery(Duration interval) {
            syncInterval = interval;
            return this;
        }

        /** How long after its first failure a call goes on trying. 15 s by default. */
        public Builder patience(Duration patience) {
            this.patience = patience;
            return this;
        }

        /** How long a dropped room goes on trying to resume. 2 minutes by default. */
        public Builder rejoinPatience(Duration patience) {
            this.rejoinPatience = patience;
            return this;
        }

        /** How many unsent events are kept. 10,000 by default. */
        public Builder eventLimit(int limit) {
            eventLimit = limit;
            return this;
        }

        /** Syncs assets and sends events only when asked to, as a tool or a test wants. */
        public Builder withoutBackgroundWork() {
            background = false;
            return this;
        }

        /** Needs no network. */
        public Meanwhile open() {
            var client = new Meanwhile(this);
            if (background) {
                client.start(syncInterval);
            }
            return client;
        }
    }
}
