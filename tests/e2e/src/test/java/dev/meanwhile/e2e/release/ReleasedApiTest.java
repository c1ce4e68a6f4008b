package dev.meanwhile.e2e.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** A program that compiled against a release compiles and links against this one. */
@ParameterizedClass
@MethodSource("dev.meanwhile.e2e.release.Release#all")
class ReleasedApiTest {
    private static final List<String> NOW = PublicApi.facts();

    private final List<String> released;

    ReleasedApiTest(Release release) throws IOException {
        released = Files.readAllLines(release.javaApi());
    }

    @Test
    void nothingIsLost() {
        assertThat(released)
                .filteredOn(fact -> !fact.endsWith(PublicApi.REQUIRED))
                .isNotEmpty()
                .filteredOn(fact -> !NOW.contains(fact))
                .isEmpty();
    }

    @Test
    void noTypeThatProgramsExtendAsksForAnotherMethod() {
        assertThat(NOW)
                .filteredOn(fact -> fact.endsWith(PublicApi.REQUIRED) && !released.contains(fact))
                .filteredOn(fact -> released.contains(fact.split(" ")[0] + " can be extended"))
                // Only the engine makes a Step.
                .filteredOn(fact -> !fact.startsWith("engine.Step "))
                .isEmpty();
    }
}
