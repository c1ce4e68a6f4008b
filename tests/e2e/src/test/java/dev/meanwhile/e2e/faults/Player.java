package dev.meanwhile.e2e.faults;

import dev.meanwhile.e2e.Devices;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.Room;
import dev.meanwhile.sdk.Rooms;
import dev.meanwhile.sdk.Saves;
import dev.meanwhile.sdk.Shop;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.springframework.http.MediaType;

/** A guest on the Java SDK, who records every acknowledgement and at the end compares them with what is stored. */
final class Player implements AutoCloseable {
    private record View(List<Integer> entries) {}

    /** A socket that is opened again whenever the SDK gives up on it. */
    private static final class Seat {
        private final Supplier<Room> join;
        private Room room;

        Seat(Supplier<Room> join) {
            this.join = join;
        }

        void send(Object command) {
            room = room == null ? join.get() : room;
            try {
                Devices.answerTo(room.send(command));
            } catch (RuntimeException e) {
                if (!(e instanceof MeanwhileException refusal && Book.isUnpaid(refusal))) {
                    room.close();
                    room = null;
                }
                throw e;
            }
        }
    }

    private static final long FORTUNE = 1_000_000;
    private static final Shop.Offer TILE = new Shop.Offer("tile", Map.of("coins", 1L), Map.of("tiles", 1L), null);
    /** So that a fault nearly always finds a writer that has checked its lease and not yet committed. */
    private static final Duration SLOW = Duration.ofMillis(500);

    final String name;
    final String cityId;
    final String auctionId;

    private final Meanwhile device;
    private final Book city = new Book();
    private final Book auction = new Book();
    private final Seat inCity;
    private final Seat inAuction;
    private final Map<Long, String> saves = new ConcurrentHashMap<>();
    private final Random random;
    private long purchases;
    private long paidEntries;

    /** Makes the account and its worlds with the SDK's usual patience, and plays with that of {@code settings}. */
    Player(String name, long seed, Cluster cluster, UnaryOperator<Meanwhile.Builder> settings) {
        this.name = name;
        random = new Random(seed);
        Meanwhile.Builder usual =
                Meanwhile.at(cluster.url(), cluster.folder.resolve(name)).withoutBackgroundWork();
        try (Meanwhile first = usual.open()) {
            String id = first.account().signInAsGuest(name);
            Object grant = Map.of("changes", Map.of("coins", FORTUNE, "bricks", FORTUNE), "reason", "test");
            cluster.callAs(
                    RunningService.ADMIN_KEY,
                    admin -> admin.post()
                            .uri("/admin/v1/players/{id}/grants", id)
                            .header("Idempotency-Key", id)
                            .contentType(MediaType.APPLICATION_JSON)
                            .body(grant)
                            .retrieve()
                            .toBodilessEntity());
            cityId = first.cities().mine("yard").id();
            auctionId = first.rooms()
                    .join("auction", Rooms.Join.newPrivateRoom(), frame -> {})
                    .id();
        }
        device = settings.apply(usual).open();
        inCity = new Seat(() -> device.cities().join(cityId, frame -> {}));
        inAuction = new Seat(this::joinAuction);
    }

    void save() {
        byte[] bytes = new byte[random.nextInt(20) == 0 ? 600_000 : 4096];
        random.nextBytes(bytes);
        saves.put(device.saves().save("main", bytes, Saves.Conflict::mine).version(), Sha256.of(bytes));
    }

    /** A purchase with no answer is made again under the same key, so the count is exact. */
    void buy() {
        device.shop().buy(TILE, "tile-" + purchases);
        purchases++;
    }

    void build() {
        city.enterPaidOrFree(command -> device.cities().command(cityId, command));
    }

    void buildLive() {
        city.enterPaidOrFree(inCity::send);
    }

    void bid() {
        auction.enter(SLOW, inAuction::send);
    }

    Match beginMatch() {
        return new Match(device.rooms().join("match", Rooms.Join.newPrivateRoom(), frame -> {}));
    }

    /** A live room. A command throws if the room has ended. */
    final class Match {
        private final Book book = new Book();
        private final Room room;

        private Match(Room room) {
            this.room = room;
        }

        String id() {
            return room.id();
        }

        void leave() {
            room.leave();
        }

        void play(int commands) {
            for (int i = 0; i < commands; i++) {
                book.enter(Duration.ZERO, command -> Devices.answerTo(room.send(command)));
                paidEntries++;
            }
        }

        void finish(Findings findings) {
            Devices.answerTo(room.send(Map.of("type", "finish")));
            book.compare(name + "'s match", room.frame().view(View.class).entries(), findings);
        }
    }

    void checkWorlds(Findings findings) {
        List<Integer> built = device.cities().visit(cityId).view(View.class).entries();
        city.compare(name + "'s city", built, findings);
        try (Room room = joinAuction()) {
            List<Integer> bids = room.frame().view(View.class).entries();
            auction.compare(name + "'s auction", bids, findings);
            paidEntries += built.stream().filter(entry -> entry > 0).count() + bids.size();
        }
    }

    void checkSaves(Cluster cluster, Findings findings) {
        String token = device.account().accessToken();
        var stored = new HashMap<Long, String>();
        long newest = device.saves().load("main").map(Saves.Save::version).orElse(0L);
        for (long version = 1; version <= newest; version++) {
            String path = "/v1/saves/main/versions/" + version;
            byte[] bytes = cluster.callAs(
                    token, player -> player.get().uri(path).retrieve().body(byte[].class));
            stored.put(version, Sha256.of(bytes));
        }
        findings.addAny(
                "lost of " + name + "'s saves",
                saves.keySet().stream()
                        .filter(version -> !saves.get(version).equals(stored.get(version)))
                        .toList());
        var seen = new HashSet<String>();
        findings.addAny(
                "stored twice of " + name + "'s saves",
                stored.keySet().stream()
                        .filter(version -> !seen.add(stored.get(version)))
                        .toList());
    }

    /** Once the worlds have been checked. */
    Map<String, Long> balancesOwed() {
        var owed = new TreeMap<>(Map.of(
                "coins",
                FORTUNE - purchases,
                "tiles",
                purchases,
                "bricks",
                FORTUNE - paidEntries,
                "stars",
                paidEntries));
        owed.values().removeIf(amount -> amount == 0);
        return owed;
    }

    Map<String, Long> balances() {
        return new TreeMap<>(device.shop().inventory());
    }

    @Override
    public void close() {
        device.close();
    }

    private Room joinAuction() {
        return device.rooms().join("auction", Rooms.Join.room(auctionId), frame -> {});
    }
}
