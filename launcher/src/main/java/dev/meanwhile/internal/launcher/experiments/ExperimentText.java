package dev.meanwhile.internal.launcher.experiments;

import dev.meanwhile.internal.launcher.Columns;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Experiments and their results, for people. */
final class ExperimentText {
    private static final String UNKNOWN = "-";
    private static final MathContext DIGITS = new MathContext(4);

    private ExperimentText() {}

    static String state(JsonNode experiment) {
        String key = experiment.path("key").asString();
        return switch (experiment.path("state").asString()) {
            case "draft" ->
                key + " is a draft for " + audience(experiment) + ". Start it with \"meanwhile experiments start " + key
                        + "\".";
            case "running" -> key + " is running for " + audience(experiment) + ".";
            default -> key + " has stopped, and its results are frozen." + winner(experiment.path("winner"));
        };
    }

    static String design(JsonNode experiment) {
        var groups = new ArrayList<>(List.of(List.of("GROUP", "WEIGHT", "RELEASE")));
        for (JsonNode group : experiment.path("groups")) {
            groups.add(List.of(
                    group.path("name").asString(),
                    figure(group.path("weight"), false),
                    group.path("release").asString(UNKNOWN)));
        }
        var metrics = new ArrayList<>(List.of(List.of("METRIC", "KIND", "EVENT", "HAS ARRIVED")));
        for (JsonNode metric : experiment.path("metrics")) {
            boolean missing = experiment.path("missingEvents").valueStream().anyMatch(metric.path("event")::equals);
            metrics.add(List.of(
                    metric.path("name").asString(),
                    metric.path("kind").asString() + (metric.has("day") ? ", day " + metric.path("day") : ""),
                    metric.path("event").asString(),
                    missing ? "never" : "yes"));
        }
        return state(experiment) + "\n\n" + Columns.of(groups)
                + (metrics.size() > 1 ? "\n\n" + Columns.of(metrics) : "");
    }

    static String list(List<JsonNode> experiments) {
        var table = new ArrayList<>(List.of(List.of("KEY", "STATE", "ENROLS", "GROUPS")));
        for (JsonNode experiment : experiments) {
            String groups = experiment
                    .path("groups")
                    .valueStream()
                    .map(group -> group.path("name").asString())
                    .collect(Collectors.joining(", "));
            table.add(List.of(
                    experiment.path("key").asString(),
                    experiment.path("state").asString(),
                    audience(experiment),
                    groups));
        }
        return experiments.isEmpty() ? "There are no experiments." : Columns.of(table);
    }

    static String results(JsonNode results) {
        var text = new StringJoiner("\n\n");
        var sizes = new ArrayList<>(List.of(List.of("GROUP", "PLAYERS")));
        results.path("groups")
                .forEach(group -> sizes.add(List.of(
                        group.path("name").asString(), group.path("players").asString())));
        text.add(Columns.of(sizes));
        if (results.at("/sampleRatio/alarm").asBoolean()) {
            text.add("ALARM: the groups' sizes do not fit their weights (p " + p(results.at("/sampleRatio/p"))
                    + "). Find out why before you trust what follows.");
        }
        var table = new ArrayList<>(
                List.of(List.of("METRIC", "GROUP", "CONTROL", "MEAN", "DIFFERENCE", "95% INTERVAL", "P", "VERDICT")));
        for (JsonNode metric : results.path("metrics")) {
            boolean share = !metric.path("kind").asString().equals("sum");
            for (JsonNode row : metric.path("comparisons")) {
                JsonNode interval = row.at("/sequential/interval");
                table.add(List.of(
                        metric.path("name").asString(),
                        row.path("group").asString(),
                        figure(row.path("controlMean"), share),
                        figure(row.path("mean"), share),
                        figure(row.path("difference"), share),
                        interval.isArray()
                                ? figure(interval.path(0), share) + " to " + figure(interval.path(1), share)
                                : UNKNOWN,
                        p(row.at("/sequential/p")),
                        row.path("verdict").asString()));
            }
        }
        if (table.size() > 1) {
            text.add(Columns.of(table)).add("The interval, p and verdict stay valid however often you look.");
        }
        return text.toString();
    }

    private static String winner(JsonNode winner) {
        return winner.isObject()
                ? " The group %s won, and its files became the release %s."
                        .formatted(
                                winner.path("group").asString(),
                                winner.path("release").asString())
                : "";
    }

    private static String audience(JsonNode experiment) {
        boolean everyone = experiment.path("enroll").asString().equals("everyone");
        return figure(experiment.path("percent"), false) + (everyone ? "% of all players" : "% of new players");
    }

    private static String figure(JsonNode number, boolean share) {
        if (!number.isNumber()) {
            return UNKNOWN;
        }
        BigDecimal value = number.asDecimal().movePointRight(share ? 2 : 0);
        return value.round(DIGITS).stripTrailingZeros().toPlainString() + (share ? "%" : "");
    }

    private static String p(JsonNode p) {
        if (!p.isNumber()) {
            return UNKNOWN;
        }
        return p.asDouble() < 0.0001 ? "< 0.0001" : String.format(Locale.ROOT, "%.4f", p.asDouble());
    }
}
