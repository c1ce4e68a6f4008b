package dev.meanwhile.engine.internal.world;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.json.FlatValues;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A player in a world. Its fields are part of the stored format. */
public final class Seat {
    /** Enough for a client to learn, on resuming, what became of the commands it had in flight. */
    private static final int REFUSALS_KEPT = 32;

    Player player;
    Map<String, String> hashes = Map.of();
    transient Timeline timeline = Timeline.NOTHING;
    transient AssetVersion served = AssetVersion.NOTHING;
    long lastId;
    private List<Answer> refusals = List.of();
    private @Nullable Instant heldUntil;

    private transient @Nullable Object flatMine;
    private transient byte @Nullable [] flatMineJson;

    @JsonCreator
    Seat(@JsonProperty("player") Player player) {
        this.player = player;
    }

    public Player player() {
        return player;
    }

    public long lastId() {
        return lastId;
    }

    public List<Answer> refusals() {
        return refusals;
    }

    /** When the seat is given up unless its player connects; null if it is theirs for good. */
    public @Nullable Instant heldUntil() {
        return heldUntil;
    }

    void holdUntil(@Nullable Instant until) {
        heldUntil = until;
    }

    /** A private view that cannot change is not encoded again while the rules keep giving it. */
    byte[] encodedOnce(Object mine, Function<Object, byte[]> encoder) {
        if (mine == flatMine && flatMineJson != null) {
            return flatMineJson;
        }
        byte[] json = encoder.apply(mine);
        if (FlatValues.isFlat(mine)) {
            flatMine = mine;
            flatMineJson = json;
        }
        return json;
    }

    void serve(AssetVersion files) {
        served = files;
        hashes = files.hashes();
    }

    /** Refusals repeat a few sentences, which all seats can share. */
    @JsonSetter("refusals")
    private void remember(List<Answer> answers) {
        refusals = answers.stream().map(Answer::interned).toList();
    }

    void decided(Answer answer) {
        lastId = answer.id();
        if (answer.error() != null) {
            refusals = Stream.concat(refusals.stream(), Stream.of(answer.interned()))
                    .skip(refusals.size() < REFUSALS_KEPT ? 0 : 1)
                    .toList();
        }
    }
}
