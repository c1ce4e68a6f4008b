package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoomCommandsTest {
    private final Platform platform = Platform.shared();

    @Test
    void aPersonPlaysByTypingAndAnOperatorFindsAndClosesTheRoom() throws IOException {
        String output;
        try (Platform.Background play = platform.begin("play", "airline", "--as=Ann", "--option", "computers=1")) {
            assertThat(play.type("\uFEFFbuyPlane\r\n\r\nbid airport=nowhere amount=5\r\nready\r\n"))
                    .isOne();
            output = play.output();
        }
        assertThat(output).contains("unknown_airport", "turn 1", "turn 2", "turnEnded");
        MatchResult joined = Pattern.compile("You are (\\S+) in (\\S+)")
                .matcher(output)
                .results()
                .findFirst()
                .orElseThrow();
        String room = joined.group(2);

        assertThat(rooms("list", "--player=" + joined.group(1))).contains(room, "airline");
        assertThat(rooms("show", room)).contains("Ann, away").containsPattern("view.turn +2");
        rooms("close", room);
        assertThat(rooms("replay", room)).contains("ends as the room did");
    }

    private String rooms(String... arguments) {
        Platform.Exit exit = platform.run(
                Stream.concat(Stream.of("rooms"), Stream.of(arguments)).toArray(String[]::new));
        assertThat(exit.code()).as(exit.err()).isZero();
        return exit.out();
    }
}
