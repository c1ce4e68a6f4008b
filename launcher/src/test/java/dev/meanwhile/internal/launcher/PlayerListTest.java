package dev.meanwhile.internal.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerListTest {
    private static final String ANN = "0b0e7c52-6a53-4d0c-9c3e-1f7d1d0a5e11";
    private static final String BOB = "e4a1f9d0-27c8-4b7a-8d55-90c2ab34f6e2";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ANN\nBOB",
                "\uFEFFANN\r\n\r\n BOB\u00A0\r\nANN\r\n",
                "ANN\rBOB\r",
                "\uFEFF\u200EANN\u200B\nBOB\u2060",
                "# from tickets\nANN,\n# later\n{BOB},\n",
                "name,player\n\"Ann, \"\"A\"\"\nSmith\",ANN\n#1 Bob,BOB\n",
                "sep=;\nBroken saves 2026-03-01;\n;\nname;player\nAnn, A;\"ANN\"\n;\nBob;'BOB\n;\n",
                "player\tname\nANN\tAnn\nplayer\tname\nBOB\tBob\n"
            })
    void aListReadsTheSameHoweverItWasSaved(String text) throws IOException {
        for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16LE)) {
            assertThat(read(text, charset, null)).containsExactly(ANN, BOB);
        }
    }

    @Test
    void severalColumnsOfIdsNeedAChoice() throws IOException {
        String text = "Reporter,Player\nANN,BOB\n";
        assertThatThrownBy(() -> read(text, UTF_8, null)).hasMessageContaining("--column");
        assertThatThrownBy(() -> read(text, UTF_8, "Who")).hasMessageContaining("no column headed \"Who\"");
        assertThat(read(text, UTF_8, "player")).containsExactly(BOB);
    }

    @Test
    void noRowIsLeftOutInSilence() {
        assertThatThrownBy(() -> read("ANN\n\nbob@example.com\n", UTF_8, null))
                .hasMessageContaining("line 3: \"bob@example.com\"");
        assertThatThrownBy(() -> read(ANN.substring(1) + "\nBOB\n", UTF_8, null))
                .hasMessageContaining("line 1");
        assertThatThrownBy(() -> read("name,id\nAnn,ANN\nBob,\n", UTF_8, null)).hasMessageContaining("line 3");
        assertThatThrownBy(() -> read("ANN\n\"BOB\n", UTF_8, null)).hasMessageContaining("quote");
        assertThatThrownBy(() -> read("player\n", UTF_8, null)).hasMessageContaining("no player ids");
    }

    private List<String> read(String text, Charset charset, String heading) throws IOException {
        String filled = text.replace("ANN", ANN).replace("BOB", BOB.toUpperCase(Locale.ROOT));
        Path file = Files.writeString(folder.resolve("players.csv"), filled, charset);
        return PlayerList.read(file, heading).stream().map(UUID::toString).toList();
    }
}
