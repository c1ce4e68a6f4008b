package dev.meanwhile.internal.launcher.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ready                          | {"type":"ready"}
            bid airport=LHR  amount=500    | {"type":"bid","airport":"LHR","amount":500}
            say text=well, hello there     | {"type":"say","text":"well, hello there"}
            say text="7"                   | {"type":"say","text":"7"}
            say text=                      | {"type":"say","text":""}
            road tiles=[[1, 2]] paved=true | {"type":"road","tiles":[[1,2]],"paved":true}
            {"type": "move", "x": 1.5}     | {"type":"move","x":1.5}
            """)
    void readsWhatPeopleType(String line, String json) {
        assertThat(TypedCommand.parse(line)).hasToString(json);
    }

    @ParameterizedTest
    @ValueSource(strings = {"move 3 4", "{type: move", "x=3"})
    void namesALineThatIsNoCommand(String line) {
        assertThatThrownBy(() -> TypedCommand.parse(line)).hasMessageContaining(line);
    }
}
