package dev.meanwhile.internal.launcher.city;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.launcher.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ForecastCommandTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("checkout"));
    private static final String RULES = """
            {"stocks": {"coins": {"start": 50, "cap": 100000}, "wheat": {"cap": 1000}},
             "buildings": {"house": {"cost": {"coins": 50}, "perHour": {"coins": 60}},
                           "mill": {"perHour": {"wheat": -1}},
                           "palace": {"cost": {"coins": 999999}}}}""";

    @TempDir
    Path folder;

    @Test
    void printsTheStocksAfterAnHourADayAWeekAndAMonth() throws IOException {
        assertThat(forecast(RULES, order(build("house", 0), "{\"type\":\"wait\",\"seconds\":90.0}", build("mill", 1))))
                .isEqualTo(new Run(0, """
                        Step  At      Command
                           1  0s      {"type":"build","building":"house","x":0,"y":0}
                           2  0s      {"type":"wait","seconds":90.0}
                           3  1m 30s  {"type":"build","building":"mill","x":1,"y":0}

                                       Hour    Day    Week   Month
                        coins            60  1,440  10,080  43,200
                        wheat             0      0       0       0
                        population        0      0       0       0
                        goals reached     0      0       0       0
                        gems              0      0       0       0

                        Slowed after a month  Pace  Lacks
                        mill                  0.0%  wheat""", ""));
    }

    @Test
    void aStepWaitsUntilTheTownCanPay() throws IOException {
        JsonNode result = forecast(RULES, order(build("house", 0), build("house", 1)), "--json")
                .json();
        assertThat(result.at("/steps/1/age").longValue()).isBetween(3000L, 3030L);
    }

    @Test
    void anOrderThatNeverEndsStillPrintsItsMonth() throws IOException {
        Run run = forecast(RULES, order(build("house", 0), build("palace", 1)));
        run.failed(Failure.REFUSED, "Step 2 is still waiting after a month: That takes 999999 coins");
        assertThat(run.out()).contains("43,200");
    }

    @Test
    void filesSavedOnWindowsGiveTheSameForecast() throws IOException {
        String order = order(build("house", 0));
        assertThat(forecast("\uFEFF" + RULES.replace("\n", "\r\n"), "\uFEFF" + order + "\r\n"))
                .isEqualTo(forecast(RULES, order));
    }

    @Test
    void aMistakeNamesItsFileOrStep() throws IOException {
        forecast(RULES.replace("\"cap\"", "\"max\""), "[]").failed(Failure.REFUSED, "rules.json: stocks.coins");
        forecast(RULES, build("house", 0)).failed(Failure.REFUSED, "order.json: expected a list");
        forecast(RULES, "[null]").failed(Failure.REFUSED, "Step 1 is refused");
        forecast(RULES, order(build("hut", 0))).failed(Failure.REFUSED, "Step 1 is refused: The buildings are house");
        forecast(RULES, "[{\"type\": \"wait\"}]").failed(Failure.REFUSED, "Step 1: a wait is written");
        Run.of("city", "forecast", folder.resolve("none.json")).failed(Failure.REFUSED, "does not exist");
    }

    @Test
    void theExampleOrderOpensAGrocerWithinAnEvening() {
        JsonNode result = Run.of(
                        "city",
                        "forecast",
                        CHECKOUT.resolve("games/src/main/resources/assets/town/rules.json"),
                        "--order",
                        CHECKOUT.resolve("examples/town-order.json"),
                        "--json")
                .json();
        assertThat(result.get("steps").values()).anySatisfy(step -> {
            assertThat(step.at("/command/building").asString("")).isEqualTo("grocer");
            assertThat(step.get("age").longValue()).isLessThan(2 * 3600);
        });
        assertThat(result.at("/looks/1/goals").toString()).contains("nestEgg");
    }

    private static String build(String type, int x) {
        return "{\"type\":\"build\",\"building\":\"" + type + "\",\"x\":" + x + ",\"y\":0}";
    }

    private static String order(String... steps) {
        return "[" + String.join(",", steps) + "]";
    }

    private Run forecast(String rules, String order, String... more) throws IOException {
        var arguments = new ArrayList<Object>(List.of("city", "forecast"));
        arguments.add(Files.writeString(folder.resolve("rules.json"), rules));
        arguments.add("--order=" + Files.writeString(folder.resolve("order.json"), order));
        arguments.addAll(List.of(more));
        return Run.of(arguments.toArray());
    }
}
