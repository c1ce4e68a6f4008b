package dev.meanwhile.engine.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.json.ViewWriter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeatTest {
    record Place(int number) {}

    record Hand(List<String> cards) {}

    private final Seat seat = new Seat(Player.of("ann", "Ann"));

    @Test
    void aPrivateViewIsEncodedOnceOnlyIfItCannotChange() {
        var place = new Place(1);
        assertThat(encoded(place)).isSameAs(encoded(place));
        assertThat(encoded(new Place(2))).asString().isEqualTo("{\"number\":2}");

        var hand = new Hand(new ArrayList<>());
        encoded(hand);
        hand.cards().add("ace");
        assertThat(encoded(hand)).asString().isEqualTo("{\"cards\":[\"ace\"]}");
    }

    private byte[] encoded(Object mine) {
        return seat.encodedOnce(mine, ViewWriter::bytesOf);
    }
}
