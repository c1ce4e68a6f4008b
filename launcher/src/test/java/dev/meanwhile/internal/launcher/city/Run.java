package dev.meanwhile.internal.launcher.city;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.launcher.MeanwhileCommand;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run of the command line. */
record Run(int exitCode, String out, String err) {
    static Run of(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int exitCode = MeanwhileCommand.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Run(exitCode, out.toString().strip(), err.toString().strip());
    }

    JsonNode json() {
        assertThat(err).isEmpty();
        return JsonMapper.shared().readTree(out);
    }

    void failed(int withCode, String hint) {
        assertThat(err).hasLineCount(1).contains(hint);
        assertThat(exitCode).isEqualTo(withCode);
    }
}
