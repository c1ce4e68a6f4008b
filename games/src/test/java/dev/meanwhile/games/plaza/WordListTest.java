package dev.meanwhile.games.plaza;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordListTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "darn\nshut up",
                "\uFEFFdarn\r\nshut up\r\n",
                "darn\rshut up",
                "\uFEFF# Our list: v2!\n\n  DARN  # mild\n\nShut   Up\n",
                "Banned words:\ndarn, shut up,",
                "\"darn\";\"shut up\"\n;",
                "darn\tshut\u00a0up"
            })
    void aFileAsPeopleSaveItGivesTheSameList(String file) {
        assertThat(parse(file.getBytes(UTF_8)).mask("Darn it, shut up and look up."))
                .isEqualTo("**** it, **** ** and look up.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DARN!              | ****!
            darning a sundarn  | darning a sundarn
            dárn               | ****
            da\u0301rn         | *****
            da\u200brn         | *****
            ｄａｒｎ             | ****
            darn_darn🐟        | ****_****🐟
            你是笨蛋吗           | 你是**吗
            笨重的蛋             | 笨重的蛋
            """)
    void masksWholeWordsHoweverTheyAreDressed(String text, String masked) {
        assertThat(parse("darn\n笨蛋".getBytes(UTF_8)).mask(text)).isEqualTo(masked);
    }

    @Test
    void whatWouldBeMisreadIsRefusedWithItsLine() {
        assertThatThrownBy(() -> parse("darn\na$$".getBytes(UTF_8))).hasMessageStartingWith("line 2:");
        assertThatThrownBy(() -> parse("darn\nblöd".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContainingAll("line 2:", "UTF-8");
        assertThatThrownBy(() -> parse("darn".getBytes(StandardCharsets.UTF_16)))
                .hasMessageContaining("UTF-8");
    }

    @Test
    void anEmptyListMasksNothing() {
        assertThat(parse(new byte[0]).mask("darn")).isEqualTo("darn");
    }

    private static WordList parse(byte[] file) {
        return WordList.FILE.parser().apply(file);
    }
}
