package dev.meanwhile.internal.launcher.load;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.launcher.Columns;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.options.DurationConverter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "load",
        description =
                "Drives a platform with bots, each a new guest, and reports what they saw. Exits with 1 on errors.",
        footer = {
            "",
            "Examples:",
            "  meanwhile load pong --players 2000 --seconds 60",
            "  meanwhile load room --type dice --command '{\"type\":\"bet\",\"on\":<1..6>}'"
        })
public final class LoadCommand implements Callable<Integer> {
    private static final int MAX_ACTIONS_PER_SECOND = 1000;

    @Parameters(
            paramLabel = "SCENARIO",
            description = "pong, plaza, city, saves, sync, or room for a game of your own.")
    private Scenario scenario = Scenario.PONG;

    @Option(names = "--players", paramLabel = "N", description = "How many bots (default: ${DEFAULT-VALUE}).")
    private int players = 100;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            converter = DurationConverter.class,
            description = "How long to measure (default: ${DEFAULT-VALUE}).")
    private long seconds = 30;

    @Option(
            names = "--warm-up",
            paramLabel = "S",
            converter = DurationConverter.class,
            description = "Seconds before that (default: ${DEFAULT-VALUE}).")
    private long warmUp = 5;

    @Option(names = "--rounds", paramLabel = "N", description = "Measure and report this many times in a row.")
    private int rounds = 1;

    @Option(names = "--rate", paramLabel = "R", description = "Actions a second per bot, instead of the scenario's.")
    private @Nullable Double rate;

    @Option(names = "--type", paramLabel = "NAME", description = "The room or city type, instead of the demo's.")
    private @Nullable String type;

    @Option(
            names = "--command",
            paramLabel = "JSON",
            description = "A command to pick from; <1..6> is a random number.")
    private List<String> commands = new ArrayList<>();

    @Mixin
    private ConnectionOptions remote = new ConnectionOptions();

    @Override
    public Integer call() throws InterruptedException {
        boolean errors = false;
        try (var generator = new LoadGenerator(plan())) {
            generator.gather(players, arrived -> progress("Arriving", arrived, players, "players"));
            generator.begin(Duration.ofSeconds(warmUp).dividedBy(4));
            pass("Warming up", warmUp);
            for (int round = 0; round < rounds; round++) {
                generator.measurements.take();
                pass("Measuring", seconds);
                Measurements.Result result = generator.measurements.take();
                remote.print(result, describe(result));
                errors |= !result.errors().isEmpty();
            }
        }
        return errors ? Failure.REFUSED : 0;
    }

    private LoadGenerator.Plan plan() {
        double actions = requireNonNullElse(rate, scenario.actionsPerSecond);
        if (players < 1
                || seconds < 1
                || rounds < 1
                || warmUp < 0
                || !(actions >= 0.001 && actions <= MAX_ACTIONS_PER_SECOND)) {
            throw new Failure(
                    Failure.USAGE,
                    "--players, --seconds and --rounds start at 1, --warm-up at 0, and --rate is from 0.001 to 1000.");
        }
        if (scenario == Scenario.ROOM && (type == null || commands.isEmpty())) {
            throw new Failure(Failure.USAGE, "A room of your own needs --type and at least one --command.");
        }
        if (scenario == Scenario.PONG && !commands.isEmpty()) {
            throw new Failure(Failure.USAGE, "Pong's bots follow the ball. For commands of your own, use `load room`.");
        }
        var script = new Script(commands.isEmpty() ? scenario.commands : commands);
        return new LoadGenerator.Plan(remote.url(), scenario, requireNonNullElse(type, scenario.type), script, actions);
    }

    private void pass(String phase, long total) throws InterruptedException {
        long start = System.nanoTime();
        for (long second = 0; second < total; second++) {
            progress(phase, second, total, "s");
            TimeUnit.NANOSECONDS.sleep(start + TimeUnit.SECONDS.toNanos(second + 1L) - System.nanoTime());
        }
    }

    /** About ten lines a phase, which suits a terminal and a log alike. */
    private void progress(String phase, long done, long total, String unit) {
        if (done % Math.max(1, total / 10) == 0) {
            remote.err().println(phase + ": " + done + " of " + total + " " + unit);
        }
    }

    private static String describe(Measurements.Result result) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("Milliseconds", "count", "p50", "p90", "p99", "p99.9", "max"));
        rows.add(row("Until answered", result.answers()));
        rows.add(row("Between frames", result.frameGaps()));
        rows.add(row("Bots sent late by", result.sendDelays()));
        var text = new StringJoiner(System.lineSeparator())
                .add(Columns.of(rows))
                .add(String.format(
                        Locale.ROOT,
                        "%.0f actions and %.0f frames a second",
                        result.sent() / result.seconds(),
                        result.frames() / result.seconds()))
                .add("Refused by the rules: " + listed(result.refusals()))
                .add("Errors: " + listed(result.errors()));
        if (result.generatorWasTheLimit()) {
            text.add(
                    "The bots fell behind their schedule, so these figures understate the platform. Give them more CPU.");
        }
        return text.toString();
    }

    private static List<String> row(String name, Measurements.Percentiles of) {
        Stream<String> millis = DoubleStream.of(of.p50(), of.p90(), of.p99(), of.p999(), of.max())
                .mapToObj(value -> of.count() == 0 ? "-" : String.format(Locale.ROOT, "%.1f", value));
        return Stream.concat(Stream.of(name, Long.toString(of.count())), millis).toList();
    }

    private static String listed(Map<String, Long> counts) {
        return counts.isEmpty()
                ? "none"
                : counts.entrySet().stream()
                        .map(count -> count.getKey().replaceAll("\\p{Cc}", " ") + " (" + count.getValue() + ")")
                        .collect(Collectors.joining(", "));
    }
}
