package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs {@code meanwhile assets}, which must succeed, and reads its JSON. */
final class AssetsCommands {
    private AssetsCommands() {}

    static JsonNode run(Function<String[], Platform.Exit> runner, Object... arguments) {
        Platform.Exit exit = runner.apply(Stream.of(new Object[] {"assets"}, arguments, new Object[] {"--json"})
                .flatMap(Stream::of)
                .map(Object::toString)
                .toArray(String[]::new));
        assertThat(exit.code()).as(exit.err()).isZero();
        return JsonMapper.shared().readTree(exit.out());
    }
}
