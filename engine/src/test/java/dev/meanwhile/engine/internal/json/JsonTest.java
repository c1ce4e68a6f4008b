package dev.meanwhile.engine.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.Options;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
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

    record Nothing(@Nullable String note) {}

    record Nested(Options options, Map<String, List<String>> farms, Nothing nothing) {}

    record Visit(
            @Nullable Instant at,
            @Nullable UUID id,
            @Nullable Pace pace,
            List<UUID> others) {}

    record Due(Instant at) {}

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
            {"farms": [{"name": "a", "cost": {"coins": 5.0000000000000000001}}]} | farms[0].cost.coins: expected a whole number
            {"farms": [{"name": "a", "cost": {"coins": 1e19}}]} | farms[0].cost.coins: the number is out of range
            {"farms": [{"name": "a", "cost": {"coins": 1e999999999}}]} | farms[0].cost.coins: the number is out of range
            {"farms": [{"name": "a", "cost": {"coins": 1e-999999999}}]} | farms[0].cost.coins: expected a whole number
            {"farms": [{"name": "a", "cost": {"coins": []}}]}   | farms[0].cost.coins: expected a whole number
            {"farms": [{"name": "a", "cost": [1]}]}             | farms[0].cost: expected an object
            {"farms": [{"name": [], "cost": {}}]}               | farms[0].name: expected text
            {"farms": {"a": 1}}                                 | farms: expected a list
            {"farms": [[]]}                                     | farms[0].name: a value is required
            {"farms": [], "order": {"count": 3e9, "type": "buyPlane"}} | order.count: the number is out of range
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

    @ParameterizedTest
    @CsvSource({"5.0, 5", "-0.0, 0", "5e2, 500", "1.5E+1, 15", "9007199254740993.0, 9007199254740993"})
    void readsAWholeNumberHoweverItIsWritten(String written, long number) {
        String file = "{\"name\": \"a\", \"cost\": {\"coins\": " + written + "}}";

        assertThat(Json.parse(file.getBytes(UTF_8), Farm.class).cost()).containsEntry("coins", number);
        assertThat(Json.parse(("[" + written + "]").getBytes(UTF_8), long[].class))
                .containsExactly(number);
    }

    @Test
    void readsWholeNumbersBeforeTheTypeInTreesAndInOptions() {
        String order = "{\"count\": 2.0, \"turn\": 3.0, \"type\": \"buyPlane\"}";
        Options options = Json.parse("{\"bots\": 2.0, \"pace\": 2.5}".getBytes(UTF_8), Options.class);

        assertThat(Json.parse(order.getBytes(UTF_8), Order.class)).isEqualTo(new BuyPlane(2, 3));
        assertThat(Json.STRICT.treeToValue(Json.STRICT.readTree(order), Order.class))
                .isEqualTo(new BuyPlane(2, 3));
        assertThatThrownBy(() -> Json.STRICT.treeToValue(Json.STRICT.readTree("9007199254740993.0"), long.class))
                .hasMessageContaining("out of range");
        assertThat(options.number("bots", 0, 9, 0)).isEqualTo(2);
        assertThatThrownBy(() -> options.number("pace", 0, 9, 0)).hasMessageContaining("whole number");
    }

    @Test
    void takesAnEmptyListAndAnEmptyObjectForEachOther() {
        Land land = Json.parse("{\"farms\": {}}".getBytes(UTF_8), Land.class);
        Farm farm = Json.parse("{\"cost\": [], \"name\": \"a\"}".getBytes(UTF_8), Farm.class);
        Nested nested =
                Json.parse("{\"options\": [], \"farms\": {\"a\": {}}, \"nothing\": []}".getBytes(UTF_8), Nested.class);

        assertThat(land.farms()).isEmpty();
        assertThat(farm).isEqualTo(new Farm("a", Map.of(), null, null));
        assertThat(nested).isEqualTo(new Nested(Options.NONE, Map.of("a", List.of()), new Nothing(null)));
        assertThat(Json.parse("{}".getBytes(UTF_8), String[].class)).isEmpty();
        assertThat(Json.parse("{}".getBytes(UTF_8), int[].class)).isEmpty();
    }

    @Test
    void emptyTextIsAnUnsetTimeIdOrChoice() {
        String unset = "{\"at\": \"\", \"id\": \"\", \"pace\": \"\", \"others\": []}";

        assertThat(Json.parse(unset.getBytes(UTF_8), Visit.class)).isEqualTo(new Visit(null, null, null, List.of()));
        assertThatThrownBy(() -> Json.parse("{\"others\": [\"\"]}".getBytes(UTF_8), Visit.class))
                .hasMessage("others[0]: a value is required");
        assertThatThrownBy(() -> Json.parse("{\"at\": \"\"}".getBytes(UTF_8), Due.class))
                .hasMessage("at: a value is required");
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
