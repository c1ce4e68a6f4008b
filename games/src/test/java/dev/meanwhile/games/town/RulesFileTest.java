package dev.meanwhile.games.town;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class RulesFileTest {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final JsonNode SCHEMA_FILE = JSON.readTree(Samples.resource("/schemas/town-rules.schema.json"));
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(SCHEMA_FILE);

    /** What the schema says that it cannot check. */
    private static final Pattern CROSS_REFERENCE = Pattern.compile(
            "unknown stock|must be a stock, a building|off the map|and the first row|only a building has|level: must be");

    private static final String EVERY_FIELD = """
            {"$schema": "s", "stocks": {"coins": {"start": 1, "cap": 2}},
             "buildings": {"hut": {"title": "Hut", "cost": {"coins": 1}, "buildSeconds": 1, "population": 1, "size": 1,
               "limit": 1, "beside": "rock", "needsRoad": true, "field": true, "workers": 1, "residents": 1,
               "perHour": {"coins": 1}, "storage": {"coins": 1},
               "upgrades": [{"cost": {"coins": 1}, "buildSeconds": 1, "population": 1}]}},
             "crops": {"rye": {"title": "Rye", "cost": {"coins": 1}, "growSeconds": 1, "population": 1, "gives": {"coins": 1}}},
             "trees": {"growSeconds": 1, "gives": {}}, "roadCost": {"coins": 1}, "refundPercent": 1, "secondsPerGem": 1,
             "goals": {"huts": {"title": "Huts", "have": "hut", "count": 1, "level": 1, "gems": 1}},
             "land": {"start": [{"x": 0, "y": 0}], "prices": [{"coins": 1}]}, "map": [".T~^="]}""";

    @Test
    void theShippedAndTheSmallestRulesPassBoth() {
        for (String rules : List.of(Samples.SHIPPED, Samples.MINIMAL, EVERY_FIELD)) {
            assertThat(SCHEMA.validate(JSON.readTree(rules))).isEmpty();
            assertThat(fault(rules)).isNull();
        }
    }

    @Test
    void theSchemaHasTheFieldsOfTheParser() {
        Map<String, Class<?>> records = Map.of(
                "", RulesFile.class,
                "/$defs/stock", RulesFile.StockEntry.class,
                "/$defs/building", RulesFile.BuildingEntry.class,
                "/$defs/upgrade", RulesFile.LevelEntry.class,
                "/$defs/crop", RulesFile.CropEntry.class,
                "/$defs/goal", RulesFile.GoalEntry.class,
                "/$defs/land", RulesFile.LandEntry.class);
        records.forEach((pointer, type) -> assertThat(
                        SCHEMA_FILE.at(pointer + "/properties").propertyNames())
                .containsExactlyInAnyOrderElementsOf(Stream.of(type.getRecordComponents())
                        .map(field -> field.getName().replace("schema", "$schema"))
                        .toList()));
    }

    @Test
    void theSchemaAndTheParserAgreeOnEveryChangeToOneValue() {
        JsonNode rules = JSON.readTree(EVERY_FIELD);
        var verdicts = new ArrayList<Boolean>();
        mutate(rules, () -> {
            boolean valid = SCHEMA.validate(rules).isEmpty();
            String fault = fault(rules.toString());
            if (!valid || fault == null || !CROSS_REFERENCE.matcher(fault).find()) {
                assertThat(fault == null).as("%s, for %s", fault, rules).isEqualTo(valid);
                verdicts.add(valid);
            }
        });
        assertThat(verdicts).hasSizeGreaterThan(1000).contains(true, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "coins": 50      | "gold": 50         | buildings.farm.cost.gold: unknown stock; the stocks are coins, wheat
            "wheat": 120     | "wheat": 1000000001| buildings.farm.perHour.wheat: must be from -1000000000 to 1000000000
            "wheat": 120     | "wheat": 1.5       | buildings.farm.perHour.wheat: expected a whole number
            "wheat": 120     | "wheat": null      | buildings.farm.perHour.wheat: a value is required
            "buildSeconds"   | "buildSecs"        | buildings.farm.buildSecs: unknown field
            "cap": 400       | "cap": -1          | stocks.wheat.cap: must be from 0
            "farm"           | "my farm"          | buildings.my farm: a name is
            "stocks"         | "map": ["..", "."], "stocks" | map[1]: has 1 tiles, and the first row 2
            "stocks"         | "land": {"start": [{"x": 0, "y": 0}], "prices": [{"coins": null}]}, "stocks" | land.prices[0].coins
            "stocks"         | "goals": {"g": {"have": "mill", "count": 1, "gems": 1}}, "stocks" | goals.g.have: must be
            """)
    void aFaultIsNamedWithItsPlace(String right, String wrong, String fault) {
        assertThat(fault(Samples.MINIMAL.replace(right, wrong))).startsWith(fault);
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsGiveTheSameRules() {
        assertThat(parse("\uFEFF" + Samples.SHIPPED.replace("\n", "\r\n")))
                .usingRecursiveComparison()
                .isEqualTo(parse(Samples.SHIPPED));
    }

    @Test
    void wholeNumbersWrittenWithAPointGiveTheSameRules() {
        String asPandasWrites = Samples.SHIPPED.replaceAll("(\": -?\\d+)", "$1.0");

        assertThat(asPandasWrites).contains("\"start\": 500.0");
        assertThat(parse(asPandasWrites)).usingRecursiveComparison().isEqualTo(parse(Samples.SHIPPED));
    }

    @Test
    void numbersAndEmptyTablesAsOtherToolsWriteThemGiveTheSameRules() {
        String exported = EVERY_FIELD.replaceAll("(: \\d+)", "$1.0").replace("{}", "[]");

        assertThat(exported).contains("\"cap\": 2.0", "\"gives\": []");
        assertThat(parse(exported)).usingRecursiveComparison().isEqualTo(parse(EVERY_FIELD));
    }

    /** Makes each change in turn, runs the check, and undoes the change. */
    private static void mutate(JsonNode node, Runnable check) {
        if (node instanceof ObjectNode object) {
            for (String name : List.copyOf(object.propertyNames())) {
                JsonNode original = object.remove(name);
                check.run();
                for (String other : List.of("other", "not a name")) {
                    object.set(other, original);
                    check.run();
                    object.remove(other);
                }
                substitutes(original).forEach(value -> {
                    object.set(name, value);
                    check.run();
                });
                object.set(name, original);
                mutate(original, check);
            }
        } else if (node instanceof ArrayNode array) {
            JsonNode original = array.get(0);
            substitutes(original).forEach(value -> {
                array.set(0, value);
                check.run();
            });
            array.set(0, original);
            mutate(original, check);
        }
    }

    private static List<JsonNode> substitutes(JsonNode original) {
        var values = new ArrayList<Object>(List.of("", "water", "x".repeat(101), 1.5, 7, true, List.of(), Map.of()));
        if (original.isContainer()) {
            // The parser takes an empty list and an empty object for each other, as the schema does not advise.
            values.remove(original.isArray() ? Map.of() : List.of());
        }
        if (original.isNumber()) {
            LongStream.of(-1_000_000_001, -1, 0, 4, 10, 63, 100, 4096, 1_000_000, 1_000_000_000, 1_000_000_000_000L)
                    .forEach(bound -> values.addAll(List.of(bound, bound + 1)));
        } else if (original.isArray()) {
            IntStream.of(9, 10, 64, 65).forEach(size -> values.add(Collections.nCopies(size, original.get(0))));
        }
        return values.stream().<JsonNode>map(JSON::valueToTree).toList();
    }

    private static Rulebook parse(String rules) {
        return TownGame.RULES.parser().apply(rules.getBytes(UTF_8));
    }

    private static String fault(String rules) {
        try {
            parse(rules);
            return null;
        } catch (IllegalArgumentException e) {
            return e.getMessage();
        }
    }
}
