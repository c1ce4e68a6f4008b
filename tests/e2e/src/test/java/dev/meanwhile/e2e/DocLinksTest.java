package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every relative link in the repository's Markdown leads to a file, and to a heading if it names one. */
class DocLinksTest {
    private static final Path DOCS = Platform.CHECKOUT.resolve("docs").normalize();
    private static final Set<String> NOT_SOURCES = Set.of("target", "node_modules", "data", "studio");
    private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^ *```.*?^ *```");
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\(([^):\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    @Test
    void everyLinkResolves() throws IOException {
        assertThat(brokenLinks(Platform.CHECKOUT)).isEmpty();
    }

    @Test
    void theIndexListsEveryPage() throws IOException {
        Path index = DOCS.resolve("README.md");
        List<Path> listed =
                find(RELATIVE_LINK, index).stream().map(DOCS::resolve).toList();
        assertThat(pagesIn(DOCS))
                .filteredOn(page -> !page.equals(index))
                .isNotEmpty()
                .isSubsetOf(listed);
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.md"), """
                # What a `rank` costs?
                [1](#what-a-rank-costs) [2](a.md#what-a-rank-costs-1) [3](https://example.com) [4](b.md) [5](#comment)
                ## What a rank costs
                ```sh
                # comment
                ```
                """);
        assertThat(brokenLinks(folder)).containsExactly("a.md: b.md", "a.md: #comment");
    }

    private static List<String> brokenLinks(Path root) throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pagesIn(root)) {
            for (String link : find(RELATIVE_LINK, page)) {
                String[] parts = link.split("#", 2);
                Path file = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
                if (Files.notExists(file)
                        || (parts.length == 2 && !anchorsOf(file).contains(parts[1]))) {
                    broken.add(root.relativize(page) + ": " + link);
                }
            }
        }
        return broken;
    }

    /** As GitHub makes them from the headings. */
    private static List<String> anchorsOf(Path page) throws IOException {
        List<String> anchors = new ArrayList<>();
        Map<String, Integer> uses = new HashMap<>();
        for (String heading : find(HEADING, page)) {
            String anchor = heading.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-');
            int earlier = uses.merge(anchor, 1, Integer::sum) - 1;
            anchors.add(earlier == 0 ? anchor : anchor + "-" + earlier);
        }
        return anchors;
    }

    private static List<String> find(Pattern pattern, Path page) throws IOException {
        String prose = CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
        return pattern.matcher(prose).results().map(found -> found.group(1)).toList();
    }

    private static List<Path> pagesIn(Path folder) throws IOException {
        List<Path> pages = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                String name = entry.getFileName().toString();
                if (name.endsWith(".md")) {
                    pages.add(entry);
                } else if (Files.isDirectory(entry) && !name.startsWith(".") && !NOT_SOURCES.contains(name)) {
                    pages.addAll(pagesIn(entry));
                }
            }
        }
        return pages;
    }
}
