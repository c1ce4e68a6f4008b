package dev.meanwhile.internal.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.json.JsonMapper;

/** Draws every comparison that the benchmarks have left: a bar for the median, and a dot for each round. */
public final class Plot {
    private static final int WIDTH = 760;
    private static final int LEFT = 80;
    private static final int LONGEST_BAR = 590;
    private static final int PANEL = 66;

    private final StringBuilder svg = new StringBuilder();

    private Plot() {}

    public static void main(String[] args) throws IOException {
        var plot = new Plot();
        int top = 8;
        try (Stream<Path> files = Files.list(Report.RESULTS)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".json"))
                    .sorted()
                    .toList()) {
                for (Report.Comparison comparison : JsonMapper.shared().readValue(file, Report.Comparison[].class)) {
                    plot.panel(comparison, top);
                    top += PANEL;
                }
            }
        }
        Path picture = Report.RESULTS.resolve("performance.svg");
        Files.writeString(picture, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">
                <rect width="100%%" height="100%%" fill="white"/>
                %s</svg>
                """.formatted(WIDTH, top, plot.svg));
        System.out.println("The plots are in " + picture);
    }

    private void panel(Report.Comparison comparison, int top) {
        double most = DoubleStream.concat(Arrays.stream(comparison.ours()), Arrays.stream(comparison.baseline()))
                .max()
                .orElseThrow();
        String title = HtmlUtils.htmlEscapeDecimal(comparison.what() + ": " + comparison.unit());
        svg.append("<text x=\"8\" y=\"%d\" font-weight=\"bold\">%s</text>\n".formatted(top + 12, title));
        bar("measured", comparison.ours(), LONGEST_BAR / most, top + 19, "#6aa5dc");
        bar("baseline", comparison.baseline(), LONGEST_BAR / most, top + 37, "#c4c4c4");
    }

    private void bar(String label, double[] rounds, double scale, int top, String colour) {
        double median = Report.median(rounds);
        String figure = String.format(Locale.ROOT, median < 100 ? "%.2f" : "%,.0f", median);
        svg.append("""
                <text x="8" y="%1$d">%2$s</text><text x="%3$d" y="%1$d" text-anchor="end">%4$s</text>
                <rect x="%5$d" y="%6$d" width="%7$d" height="14" fill="%8$s"/>
                """.formatted(top + 11, label, WIDTH - 8, figure, LEFT, top, Math.round(median * scale), colour));
        for (double round : rounds) {
            svg.append("<circle cx=\"%d\" cy=\"%d\" r=\"2\"/>\n".formatted(LEFT + Math.round(round * scale), top + 7));
        }
    }
}
