package dev.meanwhile.internal.asset.releases;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.internal.asset.Quoted;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssetPathsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "../x",
                "a/../b",
                "./a",
                "/etc/x",
                "a//b",
                "a/",
                "a\\b",
                "C:/x",
                "a:stream",
                "what?",
                "CON.txt",
                "a/nul",
                "Com1.tar.gz",
                "LPT\u00b2",
                "aux .png",
                "dot./a",
                "space ",
                ".meanwhile/state",
                "\u200c.git/x",
                "PROGRA~1/x",
                "tab\there",
                "nul\0",
                "half\ud83d"
            })
    void aPathThatBreaksSomewhereIsRefusedByName(String path) {
        assertThatThrownBy(() -> AssetPaths.check(path)).hasMessageContainingAll("invalid_path", Quoted.of(path));
    }

    @ParameterizedTest
    @ValueSource(strings = {"my car #1 100%.png", "Škoda/řidič.png", "console.txt", "a..b", "icon~2.png", "日本/🚗.glb"})
    void anUnusualPathWorks(String path) {
        assertThatCode(() -> AssetPaths.check(path)).doesNotThrowAnyException();
    }

    @Test
    void lengthCountsInCharactersAndInBytes() {
        assertThatThrownBy(() -> AssetPaths.check("a/".repeat(120) + "a")).hasMessageContaining("240 characters");
        assertThatThrownBy(() -> AssetPaths.check("語".repeat(86))).hasMessageContaining("255 bytes");
    }

    @ParameterizedTest
    @CsvSource({"Car.png,car.png", "caf\u00e9,cafe\u0301", "a,a/b", "A/b/c,a/B", "Cars/a,cars/b", "straße,STRASSE"})
    void twoPathsThatADeviceTakesForOneAreRefused(String first, String second) {
        assertThatThrownBy(() -> AssetPaths.checkTogether(List.of(first, second)))
                .hasMessageContaining(second);
    }
}
