package dev.meanwhile.engine.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.Options;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {

    sealed interface Order {}

    record BuyPlane(int count, @Nullable Integer turn) implements Order {}

    record Ready() implements Order {}

    enum Pace {
        SLOW,
        VERY_FAST
    }

    record Farm(
            String name,
            Map<String, Long> cost,
            @Nullable Pace pace,
            @Nullable Map<String, @Nullable String> art) {
        Farm {
            if (name.isEmpty()) {
                throw new IllegalArgumentException("the name is empty");
            }
        }
    }

    record Land(List<Farm> farms, @Nullable Order order) {}

    static final class State {
        private final Set<String> seen = new LinkedHashSet<>();
        private final List<Order> orders = new ArrayList<>();
        private Options options = Options.NONE;
        private int zeal;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                                  | farms: a value is required
            {"farms": [], "barn": 1}                            | barn: unknown field; the fields here are farms, order
            {"farms": [null]}                                   | farms[0]: a value is required
            {"farms": [{"name": 5, "cost": {}}]}                | farms[0].name: expected text
            {"farms": [{"name": "", "cost": {}}]}               | farms[0]: the name is empty
            {"farms": [{"name": "a", "cost": {"coins": "5"}}]}  | farms[0].cost.coins: expected a whole number
            {"farms": [{"name": "a", "cost": {"coins": 1.5}}]}  | farms[0].cost.coins: expected a whole number
            {"farms": [{"name": "a", "cost": {"coins": null}}]} | farms[0].cost.coins: a value is required
            {"farms": [{"name": "a", "cost": {}, "pace": "x"}]} | farms[0].pace: expected one of "slow", "veryFast"
            {"farms": [], "order": {"type": "sell"}}            | order: unknown type "sell"; the types are buyPlane, ready
            {"farms": [], "order": {"type": "buyPlane"}}        | order.count: a value is required
            {"farms": [], "order": {"type": "buyPlane", "count": 3000000000}} | order.count: the number is out of range
            {"farms": [] "order": 1}                            | malformed JSON at line 1, column 14
            {"farms": [], "farms": []}                          | malformed JSON at line 1
            {"farms": []} 1                                     | more follows the end of the JSON
            null                                                | expected an object
            """)
    void namesThePlaceAndTheCause(String json, String message) {
        assertThatThrownBy(() -> Json.parse(json.getBytes(UTF_8), Land.class)).hasMessageStartingWith(message);
    }

    @Test
    void readsAFileSavedWithBomAndCrlf() {
        String file = "\uFEFF{\r\n\"farms\": [{\"name\": \"a\", \"cost\": {}, \"art\": {\"x\": null}}]\r\n}\r\n";

        assertThat(Json.parse(file.getBytes(UTF_8), Land.class).farms().get(0).art())
                .containsEntry("x", null);
    }

    @Test
    void keepsPrivateFieldsOrderAndSealedCases() {
        var state = new State();
        state.seen.addAll(List.of("z", "a", "m"));
        state.orders.addAll(List.of(new BuyPlane(2, null), new Ready()));
        state.options = Options.of(Map.of("bots", 2));
        state.zeal = 3;

        State back = Json.STATE.readValue(Json.STATE.writeValueAsBytes(state), State.class);

        assertThat(Json.VIEW.writeValueAsString(back)).isEqualTo("""
                {"seen":["z","a","m"],"orders":[{"type":"buyPlane","count":2},{"type":"ready"}],\
                "options":{"bots":2},"zeal":3}""");
    }
}
