package dev.meanwhile.engine.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.ObjectIdGenerators;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JacksonException;

class ViewWriterTest {
    sealed interface Piece {}

    record Pawn(String owner, @Nullable Integer rank) implements Piece {}

    @JsonIdentityInfo(generator = ObjectIdGenerators.IntSequenceGenerator.class)
    static class King {
        int moves = 2;
    }

    @Test
    void eachValueIsWhatTheMapperWritesWhateverCameBefore() {
        List<Object> endless = new ArrayList<>();
        endless.add(endless);
        for (Object value :
                List.of(new King(), new Pawn("Zoë", null), 7, 8, "x".repeat(100_000), Map.of("a", new Pawn("b", 1)))) {
            assertThat(ViewWriter.bytesOf(value)).isEqualTo(Json.VIEW.writeValueAsBytes(value));
            assertThat(ViewWriter.bytesOf(value)).isEqualTo(Json.VIEW.writeValueAsBytes(value));
            assertThatThrownBy(() -> ViewWriter.bytesOf(endless)).isInstanceOf(JacksonException.class);
        }
    }
}
