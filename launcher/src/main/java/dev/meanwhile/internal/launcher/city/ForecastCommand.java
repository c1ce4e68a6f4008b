package dev.meanwhile.internal.launcher.city;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.launcher.Columns;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.options.DurationConverter;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;

@Command(
        name = "forecast",
        description = {
            "Play a build order under a rules file, and print the stocks after an hour, a day, a week and a month.",
            "It needs no platform. The exit code is 1 if the order does not end within the month."
        },
        footer = "%nExample: meanwhile city forecast rules.json --order examples/town-order.json")
final class ForecastCommand implements Callable<Integer> {
    @Parameters(paramLabel = "RULES.json", description = "The town's rules.")
    private Path rules = Path.of("");

    @Option(
            names = "--order",
            paramLabel = "ORDER.json",
            description = "A list of the town's commands, each carried out as soon as the town can."
                    + " {\"type\": \"wait\", \"seconds\": 600} lets time pass.")
    private @Nullable Path order;

    @Option(names = "--json", description = "Print JSON, for scripts.")
    private boolean json;

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() throws IOException {
        Forecast forecast = read(rules, Forecast::new);
        List<JsonNode> steps = order == null ? List.of() : read(order, ForecastCommand::parseOrder);
        Forecast.Result result = forecast.play(steps);
        command.commandLine().getOut().println(json ? Json.VIEW.writeValueAsString(result) : describe(result));
        if (result.stuck() != null) {
            throw new Failure(result.stuck());
        }
        return 0;
    }

    private static List<JsonNode> parseOrder(String text) {
        return List.of(Json.parse(text.getBytes(UTF_8), JsonNode[].class));
    }

    private static <T> T read(Path file, Function<String, T> parser) throws IOException {
        if (Files.isDirectory(file)) {
            throw new Failure(file + " is a folder, where a file is needed.");
        }
        try {
            return parser.apply(Files.readString(file));
        } catch (CharacterCodingException e) {
            throw new Failure(file + " is not UTF-8: save it with that encoding.");
        } catch (IllegalArgumentException e) {
            throw new Failure(file + ": " + e.getMessage());
        }
    }

    private static String describe(Forecast.Result result) {
        var text = new StringJoiner("\n\n");
        if (result.steps().isEmpty()) {
            text.add("Nothing was built. Give a build order with --order.");
        } else {
            var steps = new ArrayList<List<?>>();
            steps.add(List.of("Step", "At", "Command"));
            result.steps()
                    .forEach(step ->
                            steps.add(List.of(steps.size(), DurationConverter.format(step.age()), step.command())));
            text.add(Columns.of(steps));
        }
        List<Forecast.Look> looks = result.looks();
        var figures = new ArrayList<List<?>>();
        figures.add(List.of("", "Hour", "Day", "Week", "Month"));
        for (String stock : looks.get(0).stocks().propertyNames()) {
            addRow(figures, stock, looks, look -> look.stocks().get(stock).longValue());
        }
        addRow(figures, "population", looks, Forecast.Look::population);
        addRow(figures, "goals reached", looks, look -> look.goals().size());
        addRow(figures, "gems", looks, Forecast.Look::gems);
        text.add(Columns.of(figures));

        var slowed = new ArrayList<List<?>>();
        slowed.add(List.of("Slowed after a month", "Pace", "Lacks"));
        looks.get(looks.size() - 1)
                .slowed()
                .forEachEntry((type, why) -> slowed.add(List.of(
                        type,
                        why.get("percent") + "%",
                        why.get("lacks").valueStream().map(JsonNode::asString).collect(Collectors.joining(", ")))));
        if (slowed.size() > 1) {
            text.add(Columns.of(slowed));
        }
        return text.toString();
    }

    private static void addRow(
            List<List<?>> table, String name, List<Forecast.Look> looks, ToLongFunction<Forecast.Look> figure) {
        table.add(Stream.concat(Stream.of(name), looks.stream().map(figure::applyAsLong))
                .toList());
    }
}
