package dev.meanwhile.engine.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.Bridge;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.protocol.Audience;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.protocol.FrameReader;
import dev.meanwhile.engine.internal.protocol.FrameSink;
import dev.meanwhile.engine.internal.world.Answer;
import dev.meanwhile.engine.internal.world.ClientFrame;
import dev.meanwhile.engine.internal.world.Effect;
import dev.meanwhile.engine.internal.world.LateRefusals;
import dev.meanwhile.engine.internal.world.ReplayLine;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.engine.internal.world.Seat;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Does for one world, at once and in memory, what a platform does over sockets, REST and a database. */
public final class InProcessHost {
    private record Saved(int format, Instant now, LocalLedger ledger, String world) {}

    private static final int FORMAT = 1;

    private final WorldType type;
    private final LocalFiles files;
    private final LocalLedger ledger;
    private final FrameReader reader;
    private final Audience audience = new Audience();
    private final FrameQueue frames = new FrameQueue();
    private final Map<String, Timeline> personal = new HashMap<>();
    private Consumer<Effect> effects = effect -> {};
    private Consumer<ReplayLine> inputs = input -> {};
    private @Nullable LateRefusals lateRefusals;
    private World world;
    private Instant now;

    private InProcessHost(World world, LocalFiles files, LocalLedger ledger, Instant now) {
        this.type = world.type();
        this.world = world;
        this.files = files;
        this.ledger = ledger;
        this.now = now;
        this.reader = new FrameReader(type);
        world.payees(this::isPlayer);
    }

    public static InProcessHost start(
            WorldType type, Options options, long seed, Instant now, Map<String, byte[]> assets) {
        var files = new LocalFiles(type, assets);
        return new InProcessHost(
                World.start(type, seed, now, options, files.timeline(), now), files, new LocalLedger(), now);
    }

    public static InProcessHost open(WorldType type, byte[] bytes) {
        Saved saved = Json.parse(bytes, Saved.class);
        if (saved.format() > FORMAT) {
            throw new IllegalArgumentException("A newer version of the engine saved this game");
        }
        var files = new LocalFiles(type, Map.of());
        World world = Storage.open(type, saved.world().getBytes(UTF_8));
        Timeline timeline = files.timeline();
        Storage.resume(world, timeline, playerId -> type.has(Policy.OWNED) ? Timeline.NOTHING : timeline);
        return new InProcessHost(world, files, saved.ledger(), saved.now());
    }

    public byte[] save() {
        return Json.STATE.writeValueAsBytes(new Saved(FORMAT, now, ledger, new String(Storage.save(world), UTF_8)));
    }

    public void observe(Consumer<Effect> ofEffects, Consumer<ReplayLine> ofInputs, LateRefusals ofRefusals) {
        effects = ofEffects;
        inputs = ofInputs;
        lateRefusals = ofRefusals;
        world.lateRefusals(ofRefusals);
    }

    public World world() {
        return world;
    }

    public LocalFiles files() {
        return files;
    }

    public LocalLedger ledger() {
        return ledger;
    }

    public Instant now() {
        return now;
    }

    public void seat(Player player) {
        ledger.open(player);
        Seat seat = world.seat(player.id());
        if (seat == null) {
            world.join(withBalances(player), timelineOf(player.id()), now);
        } else {
            world.update(seat, withBalances(player), now);
        }
        carryOut();
    }

    public FrameSink connect(String playerId, Bridge.Listener listener) {
        FrameSink line = frames.lineTo(listener);
        boolean arriving = !audience.has(playerId);
        audience.connect(playerId, line);
        world.watched(true);
        if (arriving) {
            presence(playerId, true);
        }
        carryOut();
        return line;
    }

    public void disconnect(String playerId, FrameSink line) {
        if (audience.isCurrent(playerId, line)) {
            audience.drop(playerId);
            presence(playerId, false);
            carryOut();
        }
    }

    public void leave(String playerId) {
        world.leave(playerId);
        audience.close(playerId, CloseCode.LEFT);
        carryOut();
    }

    public @Nullable Answer receive(String playerId, byte[] json) {
        return decide(playerId, reader.read(json));
    }

    /** As on a platform, rules that throw fail one command of a stored game and end any other. */
    public void receiveOrRollBack(String playerId, FrameSink line, byte[] json) {
        if (!audience.isCurrent(playerId, line)) {
            return;
        }
        byte[] before = type.stored() ? Storage.save(world) : null;
        try {
            receive(playerId, json);
        } catch (RulesFailed failure) {
            if (before == null) {
                audience.closeAll(CloseCode.RULES_FAILED);
                frames.deliver();
            } else {
                load(before);
                decide(playerId, reader.read(json).refused(new Refusal(RulesFailed.CODE, failure.toString())));
            }
        }
    }

    public void grant(String playerId, Map<String, Long> amounts) {
        ledger.add(playerId, amounts, 1);
        carryOut();
    }

    /** Overrides a file from now on, for everyone. */
    public void serve(String path, byte[] file) {
        files.override(path, file);
        Time.follow(world, files.timeline(), Map.of());
        Time.catchUp(world, now, Long.MAX_VALUE);
        refreshSeats();
    }

    /** Overrides a file for one player of a room, as an experiment does. */
    public void serve(String playerId, String path, byte[] file) {
        personal.put(playerId, files.timelineWith(path, file));
        refreshSeats();
    }

    public void advanceTo(Instant instant) {
        if (!instant.isAfter(now)) {
            return;
        }
        now = instant;
        while (type.ticks()
                && !world.finished()
                && !Time.instantOf(world, world.tick() + 1).isAfter(instant)) {
            world.runTick();
            takeOutput();
            publish();
        }
        Time.catchUp(world, now, Long.MAX_VALUE);
        carryOut();
    }

    /** Stores the world and reads it back, as a move to another replica does. */
    public void reload() {
        takeOutput();
        load(Storage.save(world));
    }

    private void load(byte[] stored) {
        world = Storage.open(type, stored);
        Storage.resume(world, files.timeline(), this::timelineOf);
        world.watched(!audience.isEmpty());
        world.payees(this::isPlayer);
        world.lateRefusals(lateRefusals);
    }

    /** Here an id is any text, so whoever has come counts too. */
    private boolean isPlayer(String id) {
        return ledger.knows(id) || audience.has(id) || Names.isPlayerId(id);
    }

    private @Nullable Answer decide(String playerId, ClientFrame frame) {
        Answer answer = world.decide(playerId, frame, ledger);
        audience.reply(playerId, frame, answer);
        carryOut();
        return answer;
    }

    private void presence(String playerId, boolean online) {
        Seat seat = world.seat(playerId);
        if (seat != null && !type.stored()) {
            world.presence(seat, online);
        }
    }

    private void refreshSeats() {
        world.seats()
                .forEach(seat -> world.update(
                        seat, seat.player(), timelineOf(seat.player().id()), now));
        carryOut();
    }

    private Timeline timelineOf(String playerId) {
        return type.has(Policy.OWNED) ? Timeline.NOTHING : requireNonNullElse(personal.get(playerId), files.timeline());
    }

    private Player withBalances(Player player) {
        return player.withBalances(type.readsBalances() ? ledger.balances(player.id()) : Map.of());
    }

    private void carryOut() {
        takeOutput();
        if (!type.ticks() || world.finished()) {
            publish();
        }
        frames.deliver();
    }

    private void takeOutput() {
        List<Effect> taken = world.takeEffects();
        do {
            for (Effect effect : taken) {
                if (effect instanceof Effect.Awarded award && isPlayer(award.playerId())) {
                    ledger.award(award);
                }
                effects.accept(effect);
            }
            if (type.readsBalances()) {
                world.seats().forEach(seat -> world.update(seat, withBalances(seat.player()), now));
            }
            taken = world.takeEffects();
        } while (!taken.isEmpty());
        world.takeReplayLines().forEach(inputs);
    }

    private void publish() {
        audience.publish(world);
        if (world.finished()) {
            audience.closeAll(CloseCode.ENDED);
        }
        frames.deliver();
    }
}
